var runs = 0

fun main(arguments: Array<String>) {
    when (arguments[0]) {
        "input" -> println(readln().split(" ").map { it.toInt() })
        "state" -> println(++runs)
        "closed" -> System.`in`.bufferedReader().use { print(it.readLine()) }
        "exit" -> kotlin.system.exitProcess(3)
        "crash" -> println(listOf(1)[runs + 1])
    }
}
