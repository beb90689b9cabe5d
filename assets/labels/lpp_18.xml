<document>
  <sentences docid="lpp_18">
    <amr id="lpp_1943.991" order="1" />
    <amr id="lpp_1943.992" order="2" />
    <amr id="lpp_1943.993" order="3" />
    <amr id="lpp_1943.994" order="4" />
    <amr id="lpp_1943.995" order="5" />
    <amr id="lpp_1943.996" order="6" />
    <amr id="lpp_1943.997" order="7" />
    <amr id="lpp_1943.998" order="8" />
    <amr id="lpp_1943.999" order="9" />
    <amr id="lpp_1943.1000" order="10" />
    <amr id="lpp_1943.1001" order="11" />
    <amr id="lpp_1943.1002" order="12" />
    <amr id="lpp_1943.1003" order="13" />
    <amr id="lpp_1943.1004" order="14" />
    <amr id="lpp_1943.1005" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.992" variable="p" concept="prince" />
        <mention id="lpp_1943.994" variable="p" concept="prince" />
        <mention id="lpp_1943.996" variable="p" concept="prince" />
        <mention id="lpp_1943.1004" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.992" variable="f" concept="flower" />
        <mention id="lpp_1943.993" variable="i" concept="it" />
        <mention id="lpp_1943.995" variable="f" concept="flower-01" />
        <mention id="lpp_1943.997" variable="f" concept="flower" />
        <mention id="lpp_1943.998" variable="s" concept="she" />
        <mention id="lpp_1943.999" variable="i" concept="i" />
        <mention id="lpp_1943.1000" variable="i" concept="i" />
        <mention id="lpp_1943.1005" variable="f" concept="flower" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.996" variable="m" concept="man" />
        <mention id="lpp_1943.998" variable="m" concept="man" />
        <mention id="lpp_1943.999" variable="t2" concept="they" />
        <mention id="lpp_1943.1000" variable="t" concept="they" />
        <mention id="lpp_1943.1001" variable="t" concept="they" />
        <mention id="lpp_1943.1002" variable="t" concept="they" />
        <mention id="lpp_1943.1003" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.997" variable="s" concept="see-01" />
        <mention id="lpp_1943.1000" variable="s" concept="see-01" />
      </identchain>
    </identity>
  </relations>
</document>
