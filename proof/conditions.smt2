; What it means to be the knight's distance, and the forms that the code is shown to equal.
; A distance of -1 means "unreachable".

(declare-fun xor_of (Int Int) Int)
(declare-fun or_of (Int Int) Int)
(declare-fun rounds_up (Int) Bool)

(define-fun larger ((a Int) (b Int)) Int (ite (< a b) b a))
(define-fun smaller ((a Int) (b Int)) Int (ite (< a b) a b))

; The plane, for x >= y >= 0. Nothing is taken on trust here: the conditions are proved of it.
(define-fun folded_plane ((x Int) (y Int)) Int
  (ite (and (= x 1) (= y 0)) 3
  (ite (and (= x 2) (= y 2)) 4
    (- x y (* 2 (ite (< x (* 2 y)) (div (- x (* 2 y)) 3) (div (- x (* 2 y)) 4)))))))

(define-fun plane ((x Int) (y Int)) Int
  (folded_plane (larger (abs x) (abs y)) (smaller (abs x) (abs y))))

; The quadrant, from (a, b) to (x, y).
(define-fun quadrant ((a Int) (b Int) (x Int) (y Int)) Int
  (ite (or (and (= a 0) (= b 0) (= x 1) (= y 1)) (and (= a 1) (= b 1) (= x 0) (= y 0)))
    4
    (plane (- x a) (- y b))))

; A goal at (x, y) >= 0 is inside the octagon of so many moves, and not far inside.
(define-fun fits_octagon ((x Int) (y Int) (moves Int)) Bool
  (and (<= (larger x y) (* 2 moves)) (<= (+ x y) (* 3 moves))
    (or (<= (* 2 moves) (+ (larger x y) 10)) (<= (* 3 moves) (+ x y 10)))))

; The three conditions. Together they make a function the distance from the source.

(define-fun zero_only_at_source ((here Int) (is_source Bool)) Bool
  (and (>= here (- 1)) (= (= here 0) is_source)))

; For every move: both squares are reachable or neither is, and they differ by at most 1.
(define-fun steady ((here Int) (next Int)) Bool
  (and (= (< here 0) (< next 0)) (<= (- here next) 1) (<= (- next here) 1)))

; For some move, at every reachable square but the source.
(define-fun falls ((here Int) (next Int)) Bool
  (= next (- here 1)))
