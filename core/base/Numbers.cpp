#include "core/base/Numbers.h"

#include <QLocale>

#include <cmath>

namespace tilescope {

QString localNumber(double value, int decimals)
{
    const bool roundsToZero = std::abs(value) < std::pow(10, -decimals) / 2;
    return withLocalDecimals(QString::number(roundsToZero ? 0 : value, 'f', decimals));
}

QString withLocalDecimals(QString number)
{
    return number.replace('.', QLocale().decimalPoint());
}

} // namespace tilescope
