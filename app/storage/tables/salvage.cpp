// SPDX-License-Identifier: MIT
#include "app/storage/tables/salvage.h"

#include <QSet>

namespace parlour {
namespace {

/// Thrown when a page or a row is not what it claims to be.
struct Unreadable {
};

/// Takes SQLite's numbers from the front of some bytes, and never reads past their end.
class Bytes
{
public:
    explicit Bytes(QByteArrayView bytes) : m_rest(bytes) {}

    bool isEmpty() const { return m_rest.isEmpty(); }
    qsizetype size() const { return m_rest.size(); }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw Unreadable();
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    Bytes from(qint64 offset) const
    {
        Bytes later = *this;
        later.take(offset);
        return later;
    }

    /// Big-endian, and unsigned unless it has eight bytes.
    qint64 number(int size)
    {
        quint64 value = 0;
        for (const char byte : take(size))
            value = value << 8 | quint8(byte);
        return qint64(value);
    }

    /// Seven bits to a byte. None of ours needs the ninth byte, which has eight.
    qint64 varint()
    {
        qint64 value = 0;
        for (int count = 0; count < 8; ++count) {
            const qint64 byte = number(1);
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80)
                return value;
        }
        throw Unreadable();
    }

private:
    QByteArrayView m_rest;
};

class Pages
{
public:
    explicit Pages(QByteArrayView file) : m_file(file)
    {
        if (file.size() < 100 || !file.startsWith("SQLite format 3"))
            return; // with the header gone, the usual sizes are the best guess
        if (const qint64 size = m_file.from(16).number(2); size == 1 || size >= 512)
            m_size = size == 1 ? 65536 : size;
        m_reserved = m_file.from(20).number(1);
        m_firstFreeList = m_file.from(32).number(4);
    }

    qint64 count() const { return m_file.size() / m_size; }
    /// Counted from 1.
    Bytes at(qint64 page) const { return Bytes(m_file.from((page - 1) * m_size).take(usable())); }

    /// These may still hold rows that were deleted.
    QSet<qint64> free() const
    {
        QSet<qint64> pages;
        try {
            for (qint64 list = m_firstFreeList; list != 0 && !pages.contains(list);) {
                pages.insert(list);
                Bytes page = at(list);
                list = page.number(4);
                for (qint64 left = page.number(4); left > 0; --left)
                    pages.insert(page.number(4));
            }
        } catch (const Unreadable&) {
            return {};
        }
        return pages;
    }

    /// A row's bytes, of which those that do not fit in its cell are on a chain of other pages.
    QByteArray payload(Bytes cell, qint64 size) const
    {
        const qint64 most = usable() - 35;
        const qint64 least = (usable() - 12) * 32 / 255 - 23;
        if (size <= most)
            return cell.take(size).toByteArray();
        if (size > m_file.size())
            throw Unreadable();
        const qint64 filling = least + (size - least) % (usable() - 4);
        QByteArray bytes = cell.take(filling <= most ? filling : least).toByteArray();
        for (qint64 next = cell.number(4); bytes.size() < size;) {
            Bytes page = at(next);
            next = page.number(4);
            bytes.append(page.take(std::min<qint64>(page.size(), size - bytes.size())));
        }
        return bytes;
    }

private:
    qint64 usable() const { return m_size - m_reserved; }

    Bytes m_file;
    qint64 m_size = 4096;
    qint64 m_reserved = 0;
    qint64 m_firstFreeList = 0;
};

/// Only nulls, whole numbers and texts, since the history has nothing else.
QVariant takeValue(Bytes& values, qint64 type)
{
    constexpr std::array IntegerSizes = {1, 2, 3, 4, 6, 8};
    if (type == 0)
        return {};
    if (type <= 6) {
        const int size = IntegerSizes[type - 1];
        const int spareBits = 64 - 8 * size;
        return values.number(size) << spareBits >> spareBits; // which spreads the sign
    }
    if (type == 8 || type == 9)
        return type - 8;
    if (type >= 13 && type % 2 == 1)
        return QString::fromUtf8(values.take((type - 13) / 2));
    throw Unreadable();
}

QVariantList columnsIn(const QByteArray& payload)
{
    Bytes values(payload);
    Bytes types(values.take(Bytes(payload).varint()));
    types.varint(); // the size of the types, which counts itself
    QVariantList columns;
    while (!types.isEmpty())
        columns.append(takeValue(values, types.varint()));
    return columns;
}

} // namespace

QMultiMap<qint64, QVariantList> salvageRows(QByteArrayView file)
{
    constexpr int TableLeaf = 13;
    constexpr int HeaderSize = 8;

    const Pages pages(file);
    const QSet<qint64> free = pages.free();
    QMultiMap<qint64, QVariantList> rows;
    for (qint64 number = 2; number <= pages.count(); ++number) { // the first lists the tables
        const Bytes page = pages.at(number);
        if (free.contains(number) || page.from(0).number(1) != TableLeaf)
            continue;
        const qint64 cells = std::min<qint64>(page.from(3).number(2), page.size() / 2);
        for (qint64 index = 0; index < cells; ++index) {
            try {
                Bytes cell = page.from(page.from(HeaderSize + 2 * index).number(2));
                const qint64 size = cell.varint();
                const qint64 rowid = cell.varint();
                rows.insert(rowid, columnsIn(pages.payload(cell, size)));
            } catch (const Unreadable&) {
                continue; // the next may be whole
            }
        }
    }
    return rows;
}

} // namespace parlour
