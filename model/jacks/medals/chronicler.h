// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/medals/chronicler.h"

namespace parlour::jacks {

class JacksChronicler : public Chronicler
{
    Q_DECLARE_TR_FUNCTIONS(JacksChronicler)

public:
    QList<Medal> medals() const override;
    Notes notesOn(const Game& game) const override;
};

} // namespace parlour::jacks
