<document>
  <sentences docid="written_sc10">
    <amr id="written_sc10.1" order="1" />
    <amr id="written_sc10.2" order="2" />
    <amr id="written_sc10.3" order="3" />
    <amr id="written_sc10.4" order="4" />
    <amr id="written_sc10.5" order="5" />
    <amr id="written_sc10.6" order="6" />
    <amr id="written_sc10.7" order="7" />
    <amr id="written_sc10.8" order="8" />
    <amr id="written_sc10.9" order="9" />
    <amr id="written_sc10.10" order="10" />
    <amr id="written_sc10.11" order="11" />
    <amr id="written_sc10.12" order="12" />
    <amr id="written_sc10.13" order="13" />
    <amr id="written_sc10.14" order="14" />
    <amr id="written_sc10.15" order="15" />
    <amr id="written_sc10.16" order="16" />
    <amr id="written_sc10.17" order="17" />
    <amr id="written_sc10.18" order="18" />
    <amr id="written_sc10.19" order="19" />
    <amr id="written_sc10.20" order="20" />
    <amr id="written_sc10.21" order="21" />
    <amr id="written_sc10.22" order="22" />
    <amr id="written_sc10.23" order="23" />
    <amr id="written_sc10.24" order="24" />
    <amr id="written_sc10.25" order="25" />
    <amr id="written_sc10.26" order="26" />
    <amr id="written_sc10.27" order="27" />
    <amr id="written_sc10.28" order="28" />
    <amr id="written_sc10.29" order="29" />
    <amr id="written_sc10.30" order="30" />
    <amr id="written_sc10.31" order="31" />
    <amr id="written_sc10.32" order="32" />
    <amr id="written_sc10.33" order="33" />
    <amr id="written_sc10.34" order="34" />
    <amr id="written_sc10.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc10.1" variable="a" concept="and" />
        <mention id="written_sc10.4" variable="w" concept="we" />
        <mention id="written_sc10.15" variable="t" concept="they" />
        <mention id="written_sc10.16" variable="w" concept="we" />
        <mention id="written_sc10.19" variable="t" concept="they" />
        <mention id="written_sc10.28" variable="t" concept="they" />
        <mention id="written_sc10.29" variable="t2" concept="they" />
        <mention id="written_sc10.34" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc10.1" variable="p" concept="person" />
        <mention id="written_sc10.3" variable="y" concept="you" />
        <mention id="written_sc10.4" variable="i2" concept="i" />
        <mention id="written_sc10.7" variable="p" concept="person" />
        <mention id="written_sc10.11" variable="y" concept="you" />
        <mention id="written_sc10.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc10.1" variable="p2" concept="person" />
        <mention id="written_sc10.3" variable="p" concept="person" />
        <mention id="written_sc10.17" variable="i" concept="i" />
        <mention id="written_sc10.21" variable="p" concept="person" />
        <mention id="written_sc10.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc10.1" variable="w" concept="wallet" />
        <mention id="written_sc10.2" variable="i" concept="it" />
        <mention id="written_sc10.3" variable="i" concept="it" />
        <mention id="written_sc10.4" variable="i" concept="it" />
        <mention id="written_sc10.6" variable="i" concept="it" />
        <mention id="written_sc10.25" variable="w" concept="wallet" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc10.3" variable="o" concept="open-01" />
        <implicitrole id="written_sc10.4" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc10.6" variable="b" concept="bit" />
        <mention id="written_sc10.32" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc10.7" variable="y" concept="you" />
        <mention id="written_sc10.8" variable="y" concept="you" />
        <mention id="written_sc10.9" variable="y" concept="you" />
        <mention id="written_sc10.13" variable="y" concept="you" />
        <mention id="written_sc10.14" variable="y" concept="you" />
        <mention id="written_sc10.19" variable="m" concept="man" />
        <mention id="written_sc10.20" variable="h2" concept="he" />
        <mention id="written_sc10.21" variable="y" concept="you" />
        <mention id="written_sc10.22" variable="y" concept="you" />
        <mention id="written_sc10.23" variable="h" concept="he" />
        <mention id="written_sc10.25" variable="h" concept="he" />
        <mention id="written_sc10.26" variable="h" concept="he" />
        <mention id="written_sc10.27" variable="h" concept="he" />
        <mention id="written_sc10.28" variable="h" concept="he" />
        <mention id="written_sc10.29" variable="h" concept="he" />
        <mention id="written_sc10.30" variable="h" concept="he" />
        <mention id="written_sc10.32" variable="m" concept="man" />
        <mention id="written_sc10.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc10.8" variable="r" concept="road" />
        <mention id="written_sc10.18" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc10.8" variable="s" concept="street-address-91" />
        <mention id="written_sc10.28" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc10.12" variable="p" concept="person" />
        <mention id="written_sc10.12" variable="l" concept="lady" />
        <mention id="written_sc10.13" variable="s" concept="she" />
        <mention id="written_sc10.14" variable="s" concept="she" />
        <mention id="written_sc10.31" variable="w" concept="woman" />
        <mention id="written_sc10.33" variable="p" concept="person" />
        <mention id="written_sc10.34" variable="s" concept="she" />
        <mention id="written_sc10.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc10.16" variable="m" concept="miss-02" />
        <implicitrole id="written_sc10.17" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sc10.19" variable="p" concept="pat-01" />
        <mention id="written_sc10.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sc10.19" variable="p2" concept="pocket" />
        <mention id="written_sc10.20" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sc10.29" variable="m" concept="motorbike" />
        <mention id="written_sc10.30" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
