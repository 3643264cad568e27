// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "views/page/text_prompt.h"

namespace parlour {

/// Asks for a deal's number, which may be typed, pasted, or stepped through with Up and Down.
class DealPrompt : public TextPrompt
{
    Q_OBJECT

public:
    DealPrompt(Screen& screen, DealNumber present);

signals:
    void chosen(parlour::DealNumber deal);

private:
    static std::optional<DealNumber> dealIn(const QString& answer);
    static QString judge(const QString& answer);
    static QString step(const QString& answer, int by);
};

} // namespace parlour
