// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QString>

/// How challenges are found among other words, as in a mail or a chat.
namespace parlour::challenge_text {

struct Found {
    /// As it was sent, as far as that can be told. If it was abridged, it has a … in it.
    QString line;
    int lineNumber = 1;
};

/// Each different challenge once, with wrapping, escapes and the punctuation around it undone.
/// Those that a reply only quotes are left out, if it has one of its own.
QList<Found> find(QString text);
/// Whether find() could have given this line.
bool isFoundLine(const QString& text);

} // namespace parlour::challenge_text
