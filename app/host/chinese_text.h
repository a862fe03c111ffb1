#pragma once

#include <string_view>

namespace gpuwiz
{

// Whether a line that is not UTF-8 reads better as GBK than as a single-byte code page. Being valid GBK is
// not enough, because an accented letter and the letter after it usually are.
bool looksLikeGbk(std::string_view bytes);

} // namespace gpuwiz
