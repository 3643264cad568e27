// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"

#include <QStringDecoder>

#include <variant>

class QIODevice;

namespace parlour {

/// Takes a file as people really save it, and finds its documents: one, or a record on each line.
/// It never holds much more than the largest record allowed, however long the file is.
class RecordReader
{
    Q_DECLARE_TR_FUNCTIONS(RecordReader)

public:
    /// A record's JSON, or other text, which may be a board.
    using Document = std::variant<QJsonObject, QString>;

    explicit RecordReader(QIODevice& device);

    /// False at the start even for an empty file, so that next() can refuse it.
    bool atEnd() const { return m_atEnd; }
    /// Throws BadRecord. After a bad line, the lines that follow can still be read.
    Document next();
    /// Which line the last document was on, if the file has more than one.
    std::optional<int> line() const { return m_line; }

private:
    void fill();
    void detectEncoding(QByteArray& start);
    bool hasRecordPerLine() const;
    QByteArrayView unread() const { return QByteArrayView(m_buffer).sliced(m_taken); }

    QIODevice& m_device;
    std::optional<QStringDecoder> m_decoder; ///< none for UTF-8, which needs no converting
    QByteArray m_buffer;                     ///< in UTF-8
    qsizetype m_taken = 0;
    int m_linesTaken = 0;
    std::optional<int> m_line;
    bool m_isStarted = false;
    bool m_isDrained = false;
    bool m_isLineByLine = false;
    bool m_atEnd = false;
};

} // namespace parlour
