// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/medals/chronicler.h"

namespace parlour::dominoes {

class DominoesChronicler : public Chronicler
{
    Q_DECLARE_TR_FUNCTIONS(DominoesChronicler)

public:
    QList<Medal> medals() const override;
    Notes notesOn(const Game& game) const override;
};

} // namespace parlour::dominoes
