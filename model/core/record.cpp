// SPDX-License-Identifier: MIT
#include "model/core/record.h"

#include <QJsonDocument>

#include <cmath>

namespace parlour {
namespace {

constexpr auto FormatName = "pixel-parlour";

QString required(QJsonObject& json, const QString& name)
{
    const QString text = field::text(json.take(name), name).trimmed();
    if (text.isEmpty())
        throw BadRecord{Record::tr("“%1” is missing").arg(name)};
    return text.toLower();
}

int versionFrom(const QString& text)
{
    const double version = text.toDouble();
    if (version > Record::LatestVersion) {
        throw BadRecord{Record::tr("version %1 is too new; this program reads up to version %2")
                            .arg(text.left(20), QString::number(Record::LatestVersion))};
    }
    if (!(version >= 1) || version != std::floor(version))
        throw BadRecord{Record::tr("%1 is not a version").arg(field::quoted(text))};
    return int(version);
}

} // namespace

Record Record::fromJson(const QJsonObject& json)
{
    QJsonObject rest = json;
    if (const QString format = required(rest, "format"); format != FormatName)
        throw BadRecord{tr("the format is %1, not “%2”").arg(field::quoted(format), FormatName)};
    const int version = versionFrom(required(rest, "version"));

    Record record{required(rest, "game")};
    record.version = version;
    record.rules = field::text(rest.take("rules"), "rules").trimmed().toLower();
    if (const QString deal = field::text(rest.take("deal"), "deal"); !deal.isEmpty()) {
        record.deal = DealNumber::fromText(deal);
        if (!record.deal)
            throw BadRecord{DealNumber::complaintAbout(deal)};
    }
    record.moves = field::texts(rest.take("moves"), "moves");
    record.undone = field::texts(rest.take("undone"), "undone");
    // Another program may use these names for its own ends, so they are never refused.
    if (const QJsonValue id = rest.take("id"); id.isString() || id.isDouble())
        record.id = field::text(id, "id").left(64);
    record.helped = field::isYes(rest.take("helped"));
    record.practice = field::isYes(rest.take("practice"));
    // Into a new object, because changing a value in place takes as long as copying them all.
    for (auto each = rest.constBegin(); each != rest.constEnd(); ++each) {
        const QJsonValue value = *each;
        record.details.insert(each.key(),
                              value.isString() ? field::text(value, each.key()) : value);
    }
    return record;
}

QJsonObject Record::toJson() const
{
    QJsonObject json = details;
    json["format"] = FormatName;
    json["version"] = version;
    json["game"] = game;
    json["rules"] = rules;
    json["moves"] = QJsonArray::fromStringList(moves);
    if (deal)
        json["deal"] = deal->value();
    if (!undone.isEmpty())
        json["undone"] = QJsonArray::fromStringList(undone);
    if (!id.isEmpty())
        json["id"] = id;
    if (helped)
        json["helped"] = true;
    if (practice)
        json["practice"] = true;
    return json;
}

QByteArray Record::toFile() const
{
    QByteArray json = QJsonDocument(toJson()).toJson(QJsonDocument::Compact);
    // Written as it is, the replacement character would look like a fault of this file's encoding.
    return json.replace("\uFFFD", "\\ufffd") + '\n';
}

} // namespace parlour
