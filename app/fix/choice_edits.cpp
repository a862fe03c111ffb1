#include "fix/choice_edits.h"

#include "core/json_fields.h"

namespace gpuwiz
{
namespace
{

bool isReplacedWhole(const QString &field)
{
    return field == "architectures";
}

void applyEdit(QJsonObject &choices, const ChoiceEdit &edit)
{
    const QJsonValue current = choices.value(edit.field);
    if (current.isObject()) {
        QJsonObject map = current.toObject();
        if (map.value(edit.key).toString() != edit.before.toString())
            return;
        if (edit.after.isString())
            map[edit.key] = edit.after;
        else
            map.remove(edit.key);
        choices[edit.field] = map;
    } else if (current.isArray() && !isReplacedWhole(edit.field)) {
        QJsonArray list = current.toArray();
        if (!list.contains(edit.after))
            list << edit.after;
        choices[edit.field] = list;
    } else if (current == edit.before) {
        choices[edit.field] = edit.after;
    }
}

} // namespace

Choices withEdits(Choices choices, const QList<ChoiceEdit> &edits)
{
    if (edits.isEmpty())
        return choices;
    QJsonObject json = toJson(choices).toObject();
    for (const ChoiceEdit &edit : edits)
        applyEdit(json, edit);
    const Result<Choices> edited = fromJson<Choices>(json, UnknownKeys::Ignore);
    return edited ? *edited : choices;
}

QList<ChoiceEdit> editsBetween(const Choices &before, const Choices &after)
{
    const QJsonObject from = toJson(before).toObject();
    const QJsonObject to = toJson(after).toObject();
    QList<ChoiceEdit> edits;
    for (const QString &field : to.keys()) {
        if (from[field] == to[field])
            continue;
        if (to[field].isObject()) {
            QStringList keys = from[field].toObject().keys() + to[field].toObject().keys();
            keys.removeDuplicates();
            for (const QString &key : keys) {
                if (from[field][key] != to[field][key])
                    edits << ChoiceEdit{field, key, from[field][key], to[field][key]};
            }
        } else if (to[field].isArray() && !isReplacedWhole(field)) {
            for (const QJsonValue entry : to[field].toArray()) {
                if (!from[field].toArray().contains(entry))
                    edits << ChoiceEdit{.field = field, .after = entry};
            }
        } else {
            edits << ChoiceEdit{field, {}, from[field], to[field]};
        }
    }
    return edits;
}

} // namespace gpuwiz
