#include "system/calendar.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace dungeon::app {
namespace {

std::tm local_time_of(std::time_t moment) {
  ::tzset();
  std::tm parts{};
  ::localtime_r(&moment, &parts);
  return parts;
}

}  // namespace

Date today() {
  const std::tm local = local_time_of(std::time(nullptr));
  return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

Moment now() { return Moment{std::chrono::seconds{std::time(nullptr)}}; }

std::string local_minute(std::time_t moment) {
  return fmt::format("{:%Y-%m-%d %H:%M}", local_time_of(moment));
}

}  // namespace dungeon::app
