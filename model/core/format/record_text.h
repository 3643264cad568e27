// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

/// How records are found among other words, as in a mail or a chat. A record runs from a { to the }
/// that closes it, and whatever stands around it is ignored.
namespace parlour::record_text {

/// Where the next record is, or the text's size if there is none. That is at a { which starts a
/// line or comes before a quotation mark, or at the } of a record whose start is lost.
qsizetype find(QStringView text, qsizetype from);

struct Extract {
    /// As long as the original, so that a fault is at the same place in both.
    QString json;
    bool isClosed = false;
};

/// The record at the start of `text`, with what mail and word processors did to it undone: curly
/// quotation marks, odd spaces and the > of a reply. The words in its strings stay as they are.
/// A record that is not closed ends before the line on which another begins.
Extract extract(QStringView text);

bool isLineBreak(QChar character);

} // namespace parlour::record_text
