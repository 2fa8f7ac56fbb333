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
  const std::tm now = local_time_of(std::time(nullptr));
  return {now.tm_year + 1900, now.tm_mon + 1, now.tm_mday};
}

std::string local_minute(std::time_t moment) {
  return fmt::format("{:%Y-%m-%d %H:%M}", local_time_of(moment));
}

}  // namespace dungeon::app
