// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/occasion/challenge_text.h"
#include "model/core/record.h"

#include <QTextStream>

#include <variant>

namespace parlour {

/// Takes a file as people really save or paste it, and finds its documents: each of its records,
/// or else each of its challenges, or else its whole text. However long the file is, it holds only
/// a few times the largest record allowed.
class RecordReader
{
    Q_DECLARE_TR_FUNCTIONS(RecordReader)

public:
    /// A record's JSON, or other text, which may be a challenge or a board.
    using Document = std::variant<QJsonObject, QString>;

    explicit RecordReader(QIODevice& device);

    /// False at the start even for an empty file, so that next() can refuse it.
    bool atEnd() const { return m_atEnd && m_challenges.isEmpty(); }
    /// Throws BadRecord. After a bad record, those that follow can still be read.
    Document next();
    /// On which line the last record began, if the file has more than one.
    std::optional<int> line() const { return m_line; }
    /// A sentence for the player if the last record had bytes that are not UTF-8, and else empty.
    QString warning() const;
    /// A fault in the last document, with the file's encoding named if that may be the cause.
    BadRecord explained(const BadRecord& fault) const;

private:
    void fill();
    QStringView unread() const { return QStringView(m_buffer).sliced(m_taken); }
    /// Moves on by `size` characters. Throws BadRecord if they are too many for one record.
    void take(qsizetype size);
    QString takeChallenge();

    QTextStream m_stream;
    QString m_buffer;
    QList<challenge_text::Found> m_challenges; ///< found, and yet to be handed out
    qsizetype m_taken = 0;
    int m_linesTaken = 0;
    std::optional<int> m_line;
    bool m_isStarted = false;
    bool m_isDrained = false;
    bool m_hasZeros = false;
    bool m_isGarbled = false;
    bool m_atEnd = false;
};

} // namespace parlour
