#pragma once

#include "core/result.h"

#include <QJsonValue>

namespace gpuwiz
{

inline constexpr qint64 maxJsonBytes = 8 << 20;
inline constexpr int maxJsonDepth = 64;

// Takes UTF-8 or UTF-16, a byte order mark and comments. A failure names the line and column.
Result<QJsonValue> parseJson(const QByteArray &bytes);
// A failure names the file too.
Result<QJsonValue> readJsonFile(const QString &path);
QByteArray printJson(const QJsonObject &object);

} // namespace gpuwiz
