// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace parlour {

/// Names one shuffle for ever. A value outside the range cannot be made.
class DealNumber
{
public:
    static constexpr int First = 1;
    static constexpr int Last = 999'999'999;
    /// Golf deals below this are PySolFC's, whose shuffle is slightly uneven.
    static constexpr int FirstUnbiased = 32'000;

    constexpr DealNumber() = default;

    static std::optional<DealNumber> from(qint64 number);
    /// Also takes "#617", "Deal 617", and PySolFC's "ms617" where that is the same deal as ours.
    static std::optional<DealNumber> fromText(const QString& text);
    /// Whether `text` is written like a deal's number, even if no deal has that number.
    static bool isMeantBy(const QString& text);
    /// Says that `text` is no deal number, and what would be.
    static QString complaintAbout(const QString& text);
    /// A fresh unbiased deal, different at every start.
    static DealNumber random();

    constexpr int value() const { return m_value; }
    QString toText() const { return QString::number(m_value); }

    bool operator==(const DealNumber&) const = default;

private:
    explicit constexpr DealNumber(int value) : m_value(value) {}

    int m_value = First;
};

} // namespace parlour
