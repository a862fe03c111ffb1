#include "host/standard_input.h"

#include "host/platform.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace gpuwiz
{

StandardInput::StandardInput()
{
    platform::makeStandardInputBinary();
    setOpenMode(ReadOnly | Unbuffered);
}

qint64 StandardInput::readData(char *data, qint64 size)
{
    const size_t count = std::fread(data, 1, size_t(size), stdin);
    if (count > 0 || std::ferror(stdin) == 0)
        return qint64(count);
    setErrorString(QString::fromStdString(std::generic_category().message(errno)));
    return -1;
}

} // namespace gpuwiz
