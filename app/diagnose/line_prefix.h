#pragma once

#include <string_view>

namespace gpuwiz
{

// The length of what runners put before a tool's own text, in any order: indentation, timestamps, MSBuild's
// "12>", tags such as "[build]", Docker's step and seconds, and the bars and stars that frame quoted output.
// Source code that a compiler quotes ("12 | ...") counts whole, because it may say anything.
size_t prefixLength(std::string_view line);

} // namespace gpuwiz
