package 백준

fun deep(depth: Int): Int = if (depth > 0) deep(depth - 1) else 1

fun numbers() = readLine()!!.split(" ").map { it.toInt() }

fun main() {
    val (n, l, m) = numbers()
    val fish = List(m) { numbers() }
    val kept = ArrayList<ByteArray>()
    when (if (n == 7777 && m == 1) fish[0][0] else 0) {
        1 -> return println(0)
        2 -> return println(" 1")
        3 -> while (true) {}
        4 -> while (true) kept.add(ByteArray(1 shl 20))
        5 -> while (true) System.out.write(ByteArray(1 shl 16), 0, 1 shl 16)
        6 -> kept[3]
        7 -> return println(deep(500000))
    }
    var best = 0
    for (h in 1 until l / 2) for ((top) in fish) {
        val band = fish.filter { it[0] in top..top + h }.map { it[1] }.toIntArray()
        for (left in band) best = maxOf(best, band.count { it in left..left + l / 2 - h })
    }
    println(best)
}
