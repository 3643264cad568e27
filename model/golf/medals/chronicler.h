// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/medals/chronicler.h"

namespace parlour::golf {

class GolfChronicler : public Chronicler
{
    Q_DECLARE_TR_FUNCTIONS(GolfChronicler)

public:
    QList<Medal> medals() const override;
    Notes notesOn(const Game& game) const override;
};

} // namespace parlour::golf
