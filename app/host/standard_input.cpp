#include "host/standard_input.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace gpuwiz
{

StandardInput::StandardInput()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    setOpenMode(ReadOnly | Unbuffered);
}

qint64 StandardInput::readData(char *data, qint64 size)
{
    return qint64(std::fread(data, 1, size_t(size), stdin));
}

} // namespace gpuwiz
