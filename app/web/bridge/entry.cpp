// The modules' entries. An exception would reach JavaScript as an opaque object, so none leaves.

#include <exception>
#include <new>

#include "calls.hpp"
#include "dungeon/model/expected.hpp"

namespace dungeon::web {
namespace {

Calls dungeon_calls() {
  Calls calls;
  add_dungeon_calls(calls);
  add_records_calls(calls);
  return calls;
}

Calls all_calls() {
  Calls calls = dungeon_calls();
  add_adventure_calls(calls);
  add_desk_calls(calls);
  return calls;
}

Json failure(std::string_view message, std::string_view kind = "broken") {
  return {{"error", message}, {"kind", kind}};
}

Json reply_to(const Calls& calls, std::string_view message, std::string_view bytes) {
  try {
    Json asked = Json::parse(message);
    const auto call = calls.at(asked.at("name").get<std::string>());
    return {{"value", call({std::move(asked.at("arguments")), bytes})}};
  } catch (const Error& error) {
    return failure(error.what(), error.kind() == Error::Kind::too_new ? "tooNew" : "refused");
  } catch (const std::bad_alloc&) {
    return failure("there is not enough memory for that");
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

/// Takes `{"name", "arguments"}`, and returns `{"value"}` or `{"error", "kind"}`.
/// The text is good until the next call.
const char* reply_text(const Calls& calls, std::string_view message, std::string_view bytes) {
  static std::string reply;
  reply = reply_to(calls, message, bytes).dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}

}  // namespace
// A module exports one of these, and so has only the code that its calls reach.

extern "C" const char* any_call(const char* message, std::size_t message_size, const char* bytes,
                                std::size_t bytes_size) {
  static const Calls calls = all_calls();
  return reply_text(calls, {message, message_size}, {bytes, bytes_size});
}

extern "C" const char* dungeon_call(const char* message, std::size_t message_size,
                                    const char* bytes, std::size_t bytes_size) {
  static const Calls calls = dungeon_calls();
  return reply_text(calls, {message, message_size}, {bytes, bytes_size});
}

}  // namespace dungeon::web
