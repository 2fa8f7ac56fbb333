#pragma once

#include <cstddef>
#include <cstdint>

/// What each target defines, under the name that libFuzzer calls. It aborts on a fault.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
