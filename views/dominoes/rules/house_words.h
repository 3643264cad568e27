// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// Puts a table's switches into words, whether the table or its rule set chose them.
class HouseWords
{
    Q_DECLARE_TR_FUNCTIONS(HouseWords)

public:
    explicit HouseWords(const Variant& variant) : m_variant(variant) {}

    /// What a table calls its house rules, given the name that was typed, if any.
    static QString title(const QString& typed);

    /// One line, without a full stop.
    QString sentence(HouseRule rule) const;
    /// A sentence for each switch that differs from the rule set.
    QStringList departures() const;

private:
    QString lead() const;
    QString block() const;
    QString tie() const;
    QString award() const;

    Variant m_variant;
};

} // namespace parlour::dominoes
