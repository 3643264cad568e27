// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"

#include "model/core/game_kind.h"

namespace parlour::catalog {

QStringList ids()
{
    QStringList all;
    for (const GameKind* kind : games())
        all.append(kind->id());
    return all;
}

const GameKind* game(const QString& id)
{
    return games().value(ids().indexOf(id), nullptr);
}

const GameKind& require(const QString& id)
{
    if (const GameKind* kind = game(id))
        return *kind;
    throw BadRecord{QCoreApplication::translate("Catalog", "there is no game %1; choose from %2")
                        .arg(field::quoted(id), ids().join(", "))};
}

} // namespace parlour::catalog
