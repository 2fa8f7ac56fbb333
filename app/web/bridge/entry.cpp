// The module's one entry. An exception would reach JavaScript as an opaque object, so none leaves.

#include <exception>
#include <new>

#include "calls.hpp"
#include "dungeon/model/expected.hpp"

namespace dungeon::web {
namespace {

Calls all_calls() {
  Calls calls;
  add_adventure_calls(calls);
  add_desk_calls(calls);
  add_dungeon_calls(calls);
  add_records_calls(calls);
  return calls;
}

Json failure(std::string_view message, std::string_view kind = "broken") {
  return {{"error", message}, {"kind", kind}};
}

Json reply_to(std::string_view message, std::string_view bytes) {
  static const Calls calls = all_calls();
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

}  // namespace
}  // namespace dungeon::web

/// Takes `{"name", "arguments"}`, and returns `{"value"}` or `{"error", "kind"}`.
/// The text is good until the next call.
extern "C" const char* dungeon_call(const char* message, std::size_t message_size,
                                    const char* bytes, std::size_t bytes_size) {
  using dungeon::web::Json;
  static std::string reply;
  reply = dungeon::web::reply_to({message, message_size}, {bytes, bytes_size})
              .dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
