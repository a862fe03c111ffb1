#include "host/platform.h"

#include "host/chinese_text.h"
#include "host/windows/win32.h"

#include <algorithm>
#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace gpuwiz
{
namespace
{

constexpr UINT gbk = 936;

QString decoded(std::string_view bytes, UINT codePage)
{
    QString text(qsizetype(bytes.size()), Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(codePage, 0, bytes.data(), int(bytes.size()),
                                      reinterpret_cast<wchar_t *>(text.data()), int(text.size())));
    return text;
}

bool isDoubleByte(UINT codePage)
{
    CPINFO info{};
    return GetCPInfo(codePage, &info) != 0 && info.MaxCharSize == 2;
}

// Read with the wrong code page, small accented letters turn into capitals and symbols.
qsizetype smallLetters(const QString &text)
{
    return std::ranges::count_if(text, [](QChar character) { return character.isLower(); });
}

QString fromLegacy(std::string_view bytes)
{
    if (isDoubleByte(CP_OEMCP))
        return decoded(bytes, CP_OEMCP);
    if (looksLikeGbk(bytes))
        return decoded(bytes, gbk);
    if (GetOEMCP() == CP_UTF8)
        return QString::fromLatin1(bytes.data(), qsizetype(bytes.size()));
    const QString oem = decoded(bytes, CP_OEMCP);
    const QString ansi = decoded(bytes, CP_ACP);
    return smallLetters(ansi) > smallLetters(oem) ? ansi : oem;
}

HANDLE handleOf(StandardStream stream)
{
    return GetStdHandle(stream == StandardStream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::atomic<const CancelToken *> interruptToken;
std::atomic_bool isOutputCut;

BOOL WINAPI onConsoleEvent(DWORD event)
{
    interruptToken.load()->cancel();
    // After any other event, returning ends the process; main() finishing first cuts the wait short.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(4000);
    return TRUE;
}

} // namespace

std::string legacyTextToUtf8(std::string_view bytes)
{
    return fromLegacy(bytes).toStdString();
}

void cancelOnInterrupt(const CancelToken &token)
{
    // Never freed: a handler may be reading the previous one.
    if (interruptToken.exchange(new CancelToken(token)) == nullptr)
        SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void writeToStream(StandardStream stream, const QString &text)
{
    HANDLE handle = handleOf(stream);
    DWORD mode = 0;
    DWORD written = 0;
    if (GetConsoleMode(handle, &mode) != 0) {
        WriteConsoleW(handle, text.utf16(), DWORD(text.size()), &written, nullptr);
        return;
    }
    const QByteArray bytes = text.toUtf8();
    // A closed pipe is the reader's wish; a file that takes less has no room.
    const bool isWritten =
        WriteFile(handle, bytes.constData(), DWORD(bytes.size()), &written, nullptr) != 0 &&
        written == DWORD(bytes.size());
    if (!isWritten && stream == StandardStream::Output && GetFileType(handle) == FILE_TYPE_DISK)
        isOutputCut = true;
}

bool outputRanOutOfSpace()
{
    return isOutputCut;
}

void platform::makeStandardInputBinary()
{
    _setmode(_fileno(stdin), _O_BINARY);
}

bool streamTakesColour(StandardStream stream)
{
    DWORD mode = 0;
    return qEnvironmentVariableIsEmpty("NO_COLOR") && GetConsoleMode(handleOf(stream), &mode) != 0 &&
           SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace gpuwiz
