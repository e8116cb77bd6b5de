package lesson

var lessons = []Lesson{}
