<document>
  <sentences docid="written_sc01">
    <amr id="written_sc01.1" order="1" />
    <amr id="written_sc01.2" order="2" />
    <amr id="written_sc01.3" order="3" />
    <amr id="written_sc01.4" order="4" />
    <amr id="written_sc01.5" order="5" />
    <amr id="written_sc01.6" order="6" />
    <amr id="written_sc01.7" order="7" />
    <amr id="written_sc01.8" order="8" />
    <amr id="written_sc01.9" order="9" />
    <amr id="written_sc01.10" order="10" />
    <amr id="written_sc01.11" order="11" />
    <amr id="written_sc01.12" order="12" />
    <amr id="written_sc01.13" order="13" />
    <amr id="written_sc01.14" order="14" />
    <amr id="written_sc01.15" order="15" />
    <amr id="written_sc01.16" order="16" />
    <amr id="written_sc01.17" order="17" />
    <amr id="written_sc01.18" order="18" />
    <amr id="written_sc01.19" order="19" />
    <amr id="written_sc01.20" order="20" />
    <amr id="written_sc01.21" order="21" />
    <amr id="written_sc01.22" order="22" />
    <amr id="written_sc01.23" order="23" />
    <amr id="written_sc01.24" order="24" />
    <amr id="written_sc01.25" order="25" />
    <amr id="written_sc01.26" order="26" />
    <amr id="written_sc01.27" order="27" />
    <amr id="written_sc01.28" order="28" />
    <amr id="written_sc01.29" order="29" />
    <amr id="written_sc01.30" order="30" />
    <amr id="written_sc01.31" order="31" />
    <amr id="written_sc01.32" order="32" />
    <amr id="written_sc01.33" order="33" />
    <amr id="written_sc01.34" order="34" />
    <amr id="written_sc01.35" order="35" />
    <amr id="written_sc01.36" order="36" />
    <amr id="written_sc01.37" order="37" />
    <amr id="written_sc01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc01.1" variable="p" concept="person" />
        <implicitrole id="written_sc01.1" parentvariable="b2" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_sc01.2" variable="y" concept="you" />
        <mention id="written_sc01.10" variable="p" concept="person" />
        <mention id="written_sc01.14" variable="s2" concept="she" />
        <mention id="written_sc01.15" variable="i" concept="i" />
        <mention id="written_sc01.17" variable="s" concept="she" />
        <mention id="written_sc01.18" variable="s" concept="she" />
        <mention id="written_sc01.19" variable="i" concept="i" />
        <mention id="written_sc01.21" variable="s3" concept="she" />
        <mention id="written_sc01.22" variable="s" concept="she" />
        <mention id="written_sc01.23" variable="s" concept="she" />
        <mention id="written_sc01.24" variable="s2" concept="she" />
        <mention id="written_sc01.27" variable="i" concept="i" />
        <mention id="written_sc01.28" variable="s" concept="she" />
        <mention id="written_sc01.31" variable="p" concept="person" />
        <mention id="written_sc01.32" variable="s" concept="she" />
        <mention id="written_sc01.33" variable="s" concept="she" />
        <mention id="written_sc01.34" variable="i" concept="i" />
        <implicitrole id="written_sc01.34" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sc01.34" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sc01.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc01.1" variable="p2" concept="person" />
        <mention id="written_sc01.2" variable="h" concept="he" />
        <mention id="written_sc01.4" variable="i" concept="i" />
        <mention id="written_sc01.5" variable="i" concept="i" />
        <mention id="written_sc01.6" variable="y" concept="you" />
        <mention id="written_sc01.8" variable="p" concept="person" />
        <mention id="written_sc01.9" variable="h" concept="he" />
        <implicitrole id="written_sc01.10" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_sc01.16" variable="h" concept="he" />
        <mention id="written_sc01.17" variable="h" concept="he" />
        <mention id="written_sc01.18" variable="h" concept="he" />
        <implicitrole id="written_sc01.19" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <mention id="written_sc01.20" variable="i" concept="i" />
        <mention id="written_sc01.24" variable="y" concept="you" />
        <mention id="written_sc01.25" variable="p" concept="person" />
        <mention id="written_sc01.28" variable="h" concept="he" />
        <mention id="written_sc01.29" variable="h" concept="he" />
        <mention id="written_sc01.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc01.1" variable="t" concept="tooth" />
        <mention id="written_sc01.3" variable="i" concept="it" />
        <mention id="written_sc01.5" variable="i2" concept="it" />
        <mention id="written_sc01.6" variable="i" concept="it" />
        <mention id="written_sc01.20" variable="b" concept="bit" />
        <mention id="written_sc01.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc01.2" variable="s" concept="say-01" />
        <mention id="written_sc01.10" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc01.3" variable="o" concept="out" />
        <implicitrole id="written_sc01.4" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc01.6" variable="a" concept="amr-unknown" />
        <mention id="written_sc01.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc01.8" variable="t2" concept="tooth" />
        <mention id="written_sc01.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc01.11" variable="f" concept="fairy" />
        <mention id="written_sc01.30" variable="f" concept="fairy" />
        <implicitrole id="written_sc01.30" parentvariable="s2" parentconcept="see-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc01.12" variable="f" concept="fairy" />
        <mention id="written_sc01.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc01.15" variable="m" concept="money" />
        <mention id="written_sc01.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc01.16" variable="f" concept="fetch-01" />
        <mention id="written_sc01.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sc01.21" variable="s" concept="sandwich" />
        <mention id="written_sc01.32" variable="s3" concept="sandwich" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sc01.21" variable="s2" concept="swallow-01" />
        <implicitrole id="written_sc01.22" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sc01.23" variable="s2" concept="stone" />
        <mention id="written_sc01.25" variable="i" concept="it" />
        <mention id="written_sc01.26" variable="i" concept="it" />
        <mention id="written_sc01.27" variable="i2" concept="it" />
        <mention id="written_sc01.28" variable="t2" concept="thing" />
        <mention id="written_sc01.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sc01.29" variable="l" concept="letter" />
        <mention id="written_sc01.30" variable="l" concept="letter" />
        <mention id="written_sc01.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sc01.33" variable="p" concept="person" />
        <mention id="written_sc01.34" variable="p2" concept="person" />
        <mention id="written_sc01.35" variable="h" concept="he" />
        <mention id="written_sc01.38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sc01.34" variable="w2" concept="wing" />
        <mention id="written_sc01.36" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
