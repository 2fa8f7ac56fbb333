#pragma once

#include <string>
#include <string_view>

#include "dungeon/controller/answer.hpp"
#include "session/session_text.hpp"

namespace dungeon {

inline Answer saying(std::string_view text) { return {true, std::string{text}}; }
inline Answer refusal(std::string_view text) { return {false, std::string{text}}; }

}  // namespace dungeon
