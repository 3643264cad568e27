// SPDX-License-Identifier: MIT
#include "model/core/field.h"

#include "model/core/record.h"

namespace parlour {
namespace {

bool isOneOf(const QJsonValue& value, const QStringList& words)
{
    return words.contains(value.toVariant().toString().trimmed(), Qt::CaseInsensitive);
}

} // namespace

QJsonObject merged(QJsonObject fields, const QJsonObject& more)
{
    for (auto each = more.begin(); each != more.end(); ++each)
        fields[each.key()] = each.value();
    return fields;
}

bool field::isGiven(const QJsonValue& value)
{
    return !value.isNull() && !value.isUndefined();
}

QString field::text(const QJsonValue& value, const QString& name)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 15);
    if (isGiven(value) && !value.isString())
        throw BadRecord{Record::tr("“%1” must be text or a number").arg(name)};
    // Qt drops a leading byte-order mark when it reads JSON, so one would not survive saving.
    return value.toString().remove(QChar::ByteOrderMark);
}

bool field::isYes(const QJsonValue& value)
{
    return isOneOf(value, {"true", "yes", "1"});
}

bool field::flag(const QJsonValue& value, const QString& name)
{
    if (isYes(value))
        return true;
    if (isGiven(value) && !isOneOf(value, {"false", "no", "0"}))
        throw BadRecord{Record::tr("“%1” must be true or false").arg(name)};
    return false;
}

QJsonArray field::list(const QJsonValue& value, const QString& name)
{
    if (isGiven(value) && !value.isArray())
        throw BadRecord{Record::tr("“%1” must be a list").arg(name)};
    return value.toArray();
}

QStringList field::texts(const QJsonValue& value, const QString& name)
{
    QStringList all;
    for (const auto& item : list(value, name)) {
        if (!item.isString() && !item.isDouble())
            throw BadRecord{Record::tr("item %1 of “%2” must be text or a number")
                                .arg(all.size() + 1)
                                .arg(name)};
        all.append(text(item, name));
    }
    return all;
}

QString field::quoted(const QString& words)
{
    constexpr qsizetype Longest = 40;
    QString shown = words.left(Longest).simplified();
    for (QChar& character : shown)
        character = character.isPrint() ? character : u'?';
    return Record::tr("“%1”").arg(words.size() > Longest ? shown + u'…' : shown);
}

} // namespace parlour
