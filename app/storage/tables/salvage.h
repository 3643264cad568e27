// SPDX-License-Identifier: MIT
#pragma once

#include <QMap>
#include <QVariantList>

namespace parlour {

/// Every whole row in the bytes of a damaged SQLite file, by its rowid, whichever table it is in.
/// SQL reaches a row only through the first page and the pages above it, so that one lost page can
/// hide them all. This reads the leaves themselves: https://sqlite.org/fileformat2.html
QMultiMap<qint64, QVariantList> salvageRows(QByteArrayView file);

} // namespace parlour
