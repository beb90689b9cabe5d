<document>
  <sentences docid="written_sl05">
    <amr id="written_sl05.1" order="1" />
    <amr id="written_sl05.2" order="2" />
    <amr id="written_sl05.3" order="3" />
    <amr id="written_sl05.4" order="4" />
    <amr id="written_sl05.5" order="5" />
    <amr id="written_sl05.6" order="6" />
    <amr id="written_sl05.7" order="7" />
    <amr id="written_sl05.8" order="8" />
    <amr id="written_sl05.9" order="9" />
    <amr id="written_sl05.10" order="10" />
    <amr id="written_sl05.11" order="11" />
    <amr id="written_sl05.12" order="12" />
    <amr id="written_sl05.13" order="13" />
    <amr id="written_sl05.14" order="14" />
    <amr id="written_sl05.15" order="15" />
    <amr id="written_sl05.16" order="16" />
    <amr id="written_sl05.17" order="17" />
    <amr id="written_sl05.18" order="18" />
    <amr id="written_sl05.19" order="19" />
    <amr id="written_sl05.20" order="20" />
    <amr id="written_sl05.21" order="21" />
    <amr id="written_sl05.22" order="22" />
    <amr id="written_sl05.23" order="23" />
    <amr id="written_sl05.24" order="24" />
    <amr id="written_sl05.25" order="25" />
    <amr id="written_sl05.26" order="26" />
    <amr id="written_sl05.27" order="27" />
    <amr id="written_sl05.28" order="28" />
    <amr id="written_sl05.29" order="29" />
    <amr id="written_sl05.30" order="30" />
    <amr id="written_sl05.31" order="31" />
    <amr id="written_sl05.32" order="32" />
    <amr id="written_sl05.33" order="33" />
    <amr id="written_sl05.34" order="34" />
    <amr id="written_sl05.35" order="35" />
    <amr id="written_sl05.36" order="36" />
    <amr id="written_sl05.37" order="37" />
    <amr id="written_sl05.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl05.2" variable="i" concept="i" />
        <mention id="written_sl05.3" variable="i" concept="i" />
        <mention id="written_sl05.8" variable="i" concept="i" />
        <implicitrole id="written_sl05.8" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <mention id="written_sl05.9" variable="i" concept="i" />
        <mention id="written_sl05.10" variable="i" concept="i" />
        <mention id="written_sl05.12" variable="i" concept="i" />
        <mention id="written_sl05.14" variable="y" concept="you" />
        <mention id="written_sl05.16" variable="i" concept="i" />
        <mention id="written_sl05.17" variable="i" concept="i" />
        <mention id="written_sl05.23" variable="i" concept="i" />
        <mention id="written_sl05.27" variable="i" concept="i" />
        <mention id="written_sl05.28" variable="i" concept="i" />
        <mention id="written_sl05.29" variable="i" concept="i" />
        <mention id="written_sl05.30" variable="i" concept="i" />
        <mention id="written_sl05.31" variable="i" concept="i" />
        <mention id="written_sl05.32" variable="i" concept="i" />
        <mention id="written_sl05.33" variable="i" concept="i" />
        <mention id="written_sl05.34" variable="n" concept="neighbour" />
        <mention id="written_sl05.35" variable="y" concept="you" />
        <mention id="written_sl05.36" variable="i" concept="i" />
        <mention id="written_sl05.36" variable="i3" concept="i" />
        <mention id="written_sl05.37" variable="i" concept="i" />
        <mention id="written_sl05.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl05.2" variable="o2" concept="one" />
        <mention id="written_sl05.8" variable="l" concept="ladder" />
        <implicitrole id="written_sl05.9" parentvariable="s" parentconcept="speak-01" argument="ARG1" />
        <mention id="written_sl05.27" variable="l" concept="ladder" />
        <mention id="written_sl05.28" variable="o" concept="object" />
        <mention id="written_sl05.29" variable="i2" concept="it" />
        <mention id="written_sl05.30" variable="i2" concept="it" />
        <mention id="written_sl05.34" variable="t2" concept="thing" />
        <mention id="written_sl05.35" variable="i2" concept="it" />
        <mention id="written_sl05.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl05.2" variable="s" concept="spend-02" />
        <mention id="written_sl05.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl05.3" variable="p" concept="person" />
        <mention id="written_sl05.4" variable="t" concept="they" />
        <mention id="written_sl05.5" variable="t" concept="they" />
        <mention id="written_sl05.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl05.5" variable="s2" concept="street" />
        <mention id="written_sl05.15" variable="s2" concept="street" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl05.8" variable="p" concept="person" />
        <mention id="written_sl05.9" variable="h" concept="he" />
        <implicitrole id="written_sl05.9" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_sl05.10" variable="y" concept="you" />
        <mention id="written_sl05.12" variable="y" concept="you" />
        <mention id="written_sl05.15" variable="i" concept="i" />
        <mention id="written_sl05.30" variable="h" concept="he" />
        <mention id="written_sl05.33" variable="p" concept="person" />
        <mention id="written_sl05.34" variable="i" concept="i" />
        <mention id="written_sl05.35" variable="i" concept="i" />
        <mention id="written_sl05.36" variable="h2" concept="he" />
        <mention id="written_sl05.37" variable="h" concept="he" />
        <implicitrole id="written_sl05.38" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl05.8" variable="k" concept="kite" />
        <mention id="written_sl05.10" variable="k" concept="kite" />
        <mention id="written_sl05.11" variable="t" concept="that" />
        <mention id="written_sl05.12" variable="o" concept="one" />
        <mention id="written_sl05.13" variable="t" concept="that" />
        <mention id="written_sl05.13" variable="i" concept="it" />
        <implicitrole id="written_sl05.14" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl05.15" variable="s" concept="say-01" />
        <mention id="written_sl05.16" variable="t" concept="tribute" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl05.17" variable="p" concept="person" />
        <mention id="written_sl05.18" variable="h" concept="he" />
        <mention id="written_sl05.19" variable="h" concept="he" />
        <mention id="written_sl05.20" variable="h" concept="he" />
        <mention id="written_sl05.21" variable="h" concept="he" />
        <mention id="written_sl05.21" variable="h2" concept="he" />
        <implicitrole id="written_sl05.24" parentvariable="e" parentconcept="exchange-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl05.17" variable="s" concept="system" />
        <mention id="written_sl05.20" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl05.18" variable="n" concept="neighbor-01" />
        <implicitrole id="written_sl05.18" parentvariable="b" parentconcept="borrow-01" argument="ARG0" />
        <implicitrole id="written_sl05.18" parentvariable="b2" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl05.18" variable="s2" concept="something" />
        <mention id="written_sl05.19" variable="a2" concept="article" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl05.20" variable="c" concept="corkscrew" />
        <mention id="written_sl05.25" variable="c" concept="corkscrew" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl05.20" variable="p" concept="person" />
        <mention id="written_sl05.21" variable="s" concept="she" />
        <implicitrole id="written_sl05.24" parentvariable="e" parentconcept="exchange-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl05.26" variable="a" concept="and" />
        <mention id="written_sl05.27" variable="d" concept="doctrine" />
        <mention id="written_sl05.28" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl05.30" variable="n" concept="nasturtium" />
        <mention id="written_sl05.36" variable="n" concept="nasturtium" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl05.36" variable="r" concept="rung" />
        <mention id="written_sl05.37" variable="r" concept="rung" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
