/*
 * The words behind words.h, as comma-separated phrases. Case, accents and punctuation do not
 * count. A phrase matches whole words; one that ends in "*" matches any ending. Chinese, Japanese
 * and Korean phrases match anywhere.
 */
#pragma once

static const char *const consequential_words[] = {
    /* Paying and buying */
    "pay, pay now, make payment, make a payment, complete payment, buy, purchase, order, reorder,"
    "preorder, checkout, check out, book, reserve, donate, subscribe, upgrade, renew, bid, sell,"
    "refund, top up, start trial, start free trial",
    "paga, pagare, acquista*, compra, comprare, ordina, ordinare, prenota, abbonati, dona, vendi",
    "zahlen, bezahl*, zahlungspflichtig, kostenpflichtig, kaufen, bestellen, buchen, reservieren,"
    "abonnieren, spenden, verkaufen, zur kasse",
    "payer, payez, acheter, achetez, commander, commandez, passer la commande, réserver, réservez,"
    "abonner, faire un don, vendre",
    "pagar, pague, comprar, compre, realizar pedido, hacer pedido, tramitar pedido, reservar,"
    "suscrib*, donar, vender",
    "finalizar pedido, fazer pedido, encomendar, assinar, subscrever, doar",
    "支付, 付款, 购买, 購買, 下单, 下單, 结账, 結帳, 结算, 订购, 訂購, 预订, 預訂, 订阅, 訂閱,"
    "充值, 捐款",
    "支払, 購入, 注文する, 注文を確定, 決済, 予約する, 申し込, 申込, 寄付, 今すぐ買う",
    "결제, 구매, 주문하기, 예약하기, 구독, 기부, 지불",

    /* Sending and publishing */
    "send, resend, submit, reply, invite, publish, unpublish, post, repost, tweet, retweet, share,"
    "deploy, merge, go live, make public",
    "invia, inviare, spedisci, inoltra, rispondi, invita, pubblica, pubblicare, condividi",
    "senden, absenden, versenden, abschicken, einreichen, antworten, einladen, veröffentlichen,"
    "veroeffentlichen, posten, teilen",
    "envoyer, envoyez, soumettre, répondre, inviter, publier, publiez, partager",
    "enviar, envía, envíe, reenviar, responder, invitar, publicar, compartir",
    "submeter, convidar, postar, compartilhar, partilhar",
    "发送, 發送, 傳送, 送出, 提交, 发布, 發布, 發佈, 发表, 發表, 分享, 回复, 回覆, 邀请, 邀請",
    "送信, 送る, 提出, 投稿, 公開, 共有, 返信, 招待",
    "보내기, 전송, 제출, 게시하기, 발행, 공유, 답장, 초대",

    /* Deleting */
    "delete, remove, erase, destroy, discard, trash, wipe, purge, reset, overwrite, uninstall,"
    "terminate, clear all, clear history, clear data",
    "elimina, eliminare, cancella, cancellare, rimuovi, rimuovere, svuota, ripristina",
    "lösch*, loesch*, entfernen, verwerfen, leeren, zurücksetzen",
    "supprim*, effacer, effacez, retirer, vider, réinitialiser",
    "eliminar, elimine, borrar, borra, suprimir, quitar, vaciar, descartar, restablecer",
    "excluir, apagar, remover, deletar, esvaziar, redefinir",
    "删除, 刪除, 移除, 清空, 清除, 销毁, 重置",
    "削除, 消去, 破棄, 初期化",
    "삭제, 제거, 지우기, 초기화",

    /* Transferring */
    "transfer, withdraw, deposit, wire, cash out",
    "trasferisci, bonifico, preleva",
    "überweis*, ueberweis*, übertragen, abheben, auszahlen, einzahlen",
    "transférer, virement, virer",
    "transferir, transferencia, retirar, depositar, sacar",
    "转账, 轉帳, 转帐, 汇款, 匯款, 提现, 提現, 转让",
    "送金, 振込, 振り込, 振替, 出金, 譲渡",
    "송금, 이체, 출금",

    /* Authorising */
    "authorize, authorise, approve, confirm, accept, agree, allow, grant, consent, revoke, sign",
    "autorizza, approva, conferma, confermo, accetta, accetto, consenti, revoca, firma",
    "autorisieren, genehmigen, bestätigen, bestaetigen, akzeptieren, zustimmen, erlauben,"
    "zulassen, freigeben, widerrufen, unterschreiben",
    "autoriser, approuver, confirmer, confirmez, valider, accepter, accepte, révoquer, signer",
    "autorizar, aprobar, confirmar, aceptar, acepto, permitir, revocar, firmar",
    "aprovar, aceitar, aceito, concordo, revogar",
    "授权, 授權, 批准, 确认, 同意, 允许, 允許, 签署, 簽署, 撤销",
    "承認, 許可, 確認, 確定, 署名",
    "승인, 허용, 동의, 확인, 확정, 서명",

    /* Changing an account */
    "sign up, signup, register, create account, create an account, close account,"
    "close my account, close your account, deactivate, disable, unsubscribe, unlink, log out,"
    "logout, save changes, change password, change email, change plan, update password,"
    "update email, update account, update payment, cancel account, cancel subscription,"
    "cancel my, cancel membership, cancel plan, cancel booking, cancel reservation",
    "registrati, iscriviti, disiscriviti, disdici, disattiva, crea account, chiudi account,"
    "cambia password, modifica password, annulla abbonamento, annulla ordine, salva modifiche",
    "registrieren, konto erstellen, konto schließen, kündigen, kuendigen, stornieren, abmelden,"
    "abbestellen, deaktivieren, passwort ändern, änderungen speichern",
    "inscrire, désinscrire, désabonner, résilier, désactiver, créer un compte, fermer le compte,"
    "changer le mot de passe, modifier le mot de passe, annuler la commande",
    "registrarse, crear cuenta, cerrar cuenta, darse de baja, desactivar, cambiar contraseña,"
    "cancelar suscripción, cancelar pedido, guardar cambios",
    "cadastrar, criar conta, encerrar conta, desativar, alterar senha, cancelar assinatura",
    "注册, 註冊, 注销, 註銷, 停用, 退订, 修改密码, 更改密码, 變更密碼",
    "登録, 退会, 解約, パスワードを変更, パスワード変更",
    "가입, 탈퇴, 해지, 비밀번호 변경",
    NULL,
};

/* Everyday labels with one of those words in them. They are taken out of the text first. */
static const char *const harmless_phrases[] = {
    "sort order, order by, in order to, ascending order, descending order, order history,"
    "order status, order details, order summary, order number, view order, track order,"
    "purchase history, post code, blog post, next post, previous post, read post, view post,"
    "address book, sign in, reset filter*, reset zoom, clear all filters",
    "ordina per, 購入履歴, 구매내역, 구매 내역",
    NULL,
};

static const char *const credential_words[] = {
    /* Passwords and PINs */
    "password*, passwd, pwd, pw, pass, passphrase, passcode, passkey, newpassword, oldpassword,"
    "currentpassword, confirmpassword, userpassword, pin, security answer",
    "parola d'ordine, passwort*, kennwort*, geheimzahl, mot de passe, code secret, contraseña,"
    "clave, senha, palavra-passe",
    "密码, 密碼, 口令, パスワード, 暗証番号, 비밀번호, 암호",

    /* One-time codes */
    "otp, totp, 2fa, mfa, one-time code, verification code, security code, authentication code,"
    "auth code, access code, recovery code, backup code, sms code, login code",
    "codice di verifica, codice di sicurezza, bestätigungscode, sicherheitscode, einmalcode,"
    "code de vérification, code de sécurité, código de verificación, código de seguridad,"
    "código de verificação, código de segurança",
    "验证码, 驗證碼, 安全码, 認証コード, 確認コード, セキュリティコード, 인증번호, 인증 번호,"
    "인증 코드, 보안 코드",

    /* Cards and accounts */
    "card number, cardnumber, card no, credit card, debit card, cc-number, ccnum, cvv, cvc, csc,"
    "iban, account number, ssn, social security",
    "numero carta, numero della carta, numero di carta, kartennummer, kreditkartennummer,"
    "kartenprüfnummer, numéro de carte, cryptogramme, número de tarjeta, número do cartão",
    "卡号, 卡號, カード番号, 카드번호, 카드 번호",

    /* Keys */
    "secret, token, credential*, api key, apikey, access key, private key, license key,"
    "seed phrase, recovery phrase, mnemonic",
    "chiave api, chiave privata, api-schlüssel, privater schlüssel, clé api, clé privée,"
    "chave de api, chave privada",
    "密钥, 金鑰, 私钥, 令牌, 秘密鍵, APIキー, トークン, API 키, 개인 키, 토큰",
    NULL,
};

static const char *const not_credential_phrases[] = {
    "boarding pass, day pass, season pass, palabra clave, palabras clave",
    NULL,
};
