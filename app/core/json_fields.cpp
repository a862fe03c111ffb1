#include "core/json_fields.h"

#include "core/tr.h"

#include <limits>

namespace gpuwiz
{

JsonReader::JsonReader(QJsonValue value, QString place, UnknownKeys unknownKeys)
    : m_value(std::move(value)), m_place(std::move(place)), m_unknownKeys(unknownKeys)
{
}

void JsonReader::check(const char *key, const QString &problem)
{
    if (!problem.isEmpty())
        member(key).fail(problem);
}

void JsonReader::read(QString &target) const
{
    target = text();
}

void JsonReader::read(bool &target) const
{
    if (!m_value.isBool())
        fail(Tr::tr("expected true or false"));
    target = m_value.toBool();
}

void JsonReader::read(int &target) const
{
    qint64 wide = 0;
    read(wide);
    if (wide < std::numeric_limits<int>::min() || wide > std::numeric_limits<int>::max())
        fail(Tr::tr("the number is too large"));
    target = int(wide);
}

void JsonReader::read(qint64 &target) const
{
    if (m_value.toInteger(0) != m_value.toInteger(1))
        fail(Tr::tr("expected a whole number"));
    target = m_value.toInteger();
}

void JsonReader::read(double &target) const
{
    if (!m_value.isDouble())
        fail(Tr::tr("expected a number"));
    target = m_value.toDouble();
}

JsonReader JsonReader::member(const QString &key)
{
    m_readKeys << key;
    return {m_value.toObject().value(key), m_place.isEmpty() ? key : m_place + '.' + key, m_unknownKeys};
}

QList<JsonReader> JsonReader::elements() const
{
    if (!m_value.isArray())
        fail(Tr::tr("expected a list in [ ]"));
    QList<JsonReader> readers;
    const QJsonArray array = m_value.toArray();
    for (qsizetype index = 0; index < array.size(); ++index)
        readers.emplace_back(array.at(index), m_place + QString("[%1]").arg(index), m_unknownKeys);
    return readers;
}

QStringList JsonReader::keys() const
{
    if (!m_value.isObject())
        fail(Tr::tr("expected an object in { }"));
    return m_value.toObject().keys();
}

QString JsonReader::text() const
{
    if (!m_value.isString())
        fail(Tr::tr("expected text in quotes"));
    return m_value.toString();
}

int JsonReader::indexIn(const QStringList &names) const
{
    const qsizetype index = names.indexOf(text());
    if (index < 0)
        fail(Tr::tr("\"%1\" is not one of: %2").arg(text(), names.join(", ")));
    return int(index);
}

void JsonReader::require(const char *key) const
{
    const QJsonValue value = m_value.toObject().value(QLatin1String(key));
    if (value.isUndefined() || value.isNull())
        fail(Tr::tr("\"%1\" is missing").arg(key));
}

void JsonReader::rejectUnread(const QStringList &present) const
{
    if (m_unknownKeys == UnknownKeys::Ignore)
        return;
    for (const QString &key : present) {
        if (!m_readKeys.contains(key))
            fail(Tr::tr("unknown key \"%1\"").arg(key));
    }
}

void JsonReader::failAsInvalid() const
{
    fail(Tr::tr("\"%1\" is not a valid value here").arg(text()));
}

void JsonReader::fail(const QString &problem) const
{
    throw Error{m_place.isEmpty() ? problem : m_place + ": " + problem};
}

Result<QJsonValue> readVersionedJson(const QString &path, int newestFormat)
{
    const Result<QJsonValue> json = readJsonFile(path);
    if (!json)
        return json.failure();
    const QString shown = QDir::toNativeSeparators(path);
    QJsonObject object = json->toObject();
    const int format = object.take("format").toInt();
    if (format < 1)
        return Failure{Tr::tr("%1: expected an object with \"format\": %2").arg(shown).arg(newestFormat)};
    if (format > newestFormat) {
        return Failure{Tr::tr("%1 has format %2 and needs a newer GPU Build Wizard; this one reads up to %3.")
                           .arg(shown, QString::number(format), QString::number(newestFormat))};
    }
    return QJsonValue(object);
}

} // namespace gpuwiz
