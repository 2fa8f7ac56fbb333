#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "dungeon/controller/answer.hpp"
#include "session/session_text.hpp"

namespace dungeon {

/// What a command asks of an adventure's session.
enum class Request { map, hint, undo, save };

struct SessionCommand {
  Request request;
  /// What followed the command's word. Only `save` has a use for it.
  std::string argument = {};
};

/// One of the commands that a program has added to a console controller.
struct AddedCommand {
  std::size_t number = 0;
  std::string argument = {};
};

struct RequestWord {
  Request request;
  std::string_view word;
  session_text::Help help;
};

/// An adventure's table of commands takes these in when it plays a session.
inline constexpr std::array request_words = std::to_array<RequestWord>({
    {Request::map, "map", session_text::map_help},
    {Request::hint, "hint", session_text::hint_help},
    {Request::undo, "undo", session_text::undo_help},
    {Request::save, "save", session_text::save_help},
});

constexpr std::string_view word_for(Request request) {
  return std::ranges::find(request_words, request, &RequestWord::request)->word;
}

inline Answer saying(std::string_view text) { return {true, std::string{text}}; }
inline Answer refusal(std::string_view text) { return {false, std::string{text}}; }

}  // namespace dungeon
