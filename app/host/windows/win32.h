#pragma once

#include "core/result.h"
#include "host/command.h"

#include <memory>

#include <windows.h>

namespace gpuwiz::platform
{

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Valid for as long as the text is.
inline const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

// A program in System32, whatever PATH and COMSPEC say.
QString systemProgram(const QString &name);

Result<> checkBatchArguments(const Command &command);

} // namespace gpuwiz::platform
