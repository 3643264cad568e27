// SPDX-License-Identifier: MIT
#include "app/screens/deal_prompt.h"

#include <QLocale>

namespace parlour {

DealPrompt::DealPrompt(Screen& screen, DealNumber present)
    : TextPrompt(screen,
                 {tr("Which deal?"),
                  tr("Type a number from 1 to %L1. The same number always gives the same deal.")
                      .arg(DealNumber::Last),
                  present.toText()},
                 judge, step)
{
    connect(this, &TextPrompt::answered, this, [this](const QString& answer) {
        if (const std::optional<DealNumber> deal = dealIn(answer))
            emit chosen(*deal);
    });
}

std::optional<DealNumber> DealPrompt::dealIn(const QString& answer)
{
    // The prompt groups its digits in the player's way, so the player may do the same.
    bool isPlain = false;
    const qint64 number = QLocale().toLongLong(answer, &isPlain);
    return isPlain ? DealNumber::from(number) : DealNumber::fromText(answer);
}

QString DealPrompt::judge(const QString& answer)
{
    return dealIn(answer) ? QString()
                          : tr("That cannot be dealt: %1.").arg(DealNumber::complaintAbout(answer));
}

QString DealPrompt::step(const QString& answer, int by)
{
    const std::optional<DealNumber> typed = dealIn(answer);
    const auto next = typed ? DealNumber::from(typed->value() + by) : std::nullopt;
    return next ? next->toText() : answer;
}

} // namespace parlour
