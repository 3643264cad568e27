// SPDX-License-Identifier: MIT
#pragma once

#include <QMap>
#include <QRegularExpression>
#include <QStringList>
#include <QXmlStreamReader>

namespace parlour::test {

struct Message {
    QString source;
    QStringList forms; ///< the translation, or each of its plural forms
    bool isPlural = false;
    bool isFinished = true;
};

/// By context, source and disambiguation, which together are how Qt finds a message.
using Messages = QMap<QString, Message>;

/// Reads the text of a Qt Linguist file. Damaged XML gives no messages.
inline Messages readMessages(const QByteArray& text)
{
    Messages messages;
    QXmlStreamReader xml(text);
    QString context;
    QString comment;
    Message message;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isEndElement() && xml.name() == u"message")
            messages.insert(QString("[%1] %2%3").arg(context, message.source, comment), message);
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            message = {};
            message.isPlural = xml.attributes().value("numerus") == u"yes";
            comment.clear();
        } else if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = " (" + xml.readElementText() + ")";
        } else if (xml.name() == u"translation") {
            message.isFinished = !xml.attributes().hasAttribute("type");
            if (!message.isPlural)
                message.forms.append(xml.readElementText());
        } else if (xml.name() == u"numerusform") {
            message.forms.append(xml.readElementText());
        }
    }
    return xml.hasError() ? Messages() : messages;
}

/// Each of %1, %2… and %n once, in order. %L1 counts as %1.
inline QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression pattern(R"(%L?(\d\d?|n))");
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found.append(match.captured(1));
    found.sort();
    found.removeDuplicates();
    return found;
}

/// The letter after the ampersand in upper case, or nothing.
inline QString acceleratorOf(QString text)
{
    static const QRegularExpression pattern(R"(&(\S))");
    return pattern.match(text.remove("&&")).captured(1).toUpper();
}

/// What keeps `translated` from being a whole translation of `wanted`, a line for each fault.
inline QStringList faultsOf(const Messages& translated, const Messages& wanted)
{
    QStringList faults;
    for (const auto& [key, message] : wanted.asKeyValueRange()) {
        if (!translated.contains(key) || translated[key].isPlural != message.isPlural)
            faults.append("missing: " + key);
    }
    for (const auto& [key, message] : translated.asKeyValueRange()) {
        if (!wanted.contains(key)) {
            faults.append("stale: " + key);
        } else if (!message.isFinished || message.forms.isEmpty() || message.forms.contains("")) {
            faults.append("unfinished: " + key);
        } else {
            for (const QString& form : message.forms) {
                if (placeholdersOf(form) != placeholdersOf(message.source))
                    faults.append("placeholders: " + key);
                if (acceleratorOf(form).isEmpty() != acceleratorOf(message.source).isEmpty())
                    faults.append("accelerator: " + key);
            }
        }
    }
    return faults;
}

} // namespace parlour::test
