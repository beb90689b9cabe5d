<document>
  <sentences docid="written_tg02">
    <amr id="written_tg02.1" order="1" />
    <amr id="written_tg02.2" order="2" />
    <amr id="written_tg02.3" order="3" />
    <amr id="written_tg02.4" order="4" />
    <amr id="written_tg02.5" order="5" />
    <amr id="written_tg02.6" order="6" />
    <amr id="written_tg02.7" order="7" />
    <amr id="written_tg02.8" order="8" />
    <amr id="written_tg02.9" order="9" />
    <amr id="written_tg02.10" order="10" />
    <amr id="written_tg02.11" order="11" />
    <amr id="written_tg02.12" order="12" />
    <amr id="written_tg02.13" order="13" />
    <amr id="written_tg02.14" order="14" />
    <amr id="written_tg02.15" order="15" />
    <amr id="written_tg02.16" order="16" />
    <amr id="written_tg02.17" order="17" />
    <amr id="written_tg02.18" order="18" />
    <amr id="written_tg02.19" order="19" />
    <amr id="written_tg02.20" order="20" />
    <amr id="written_tg02.21" order="21" />
    <amr id="written_tg02.22" order="22" />
    <amr id="written_tg02.23" order="23" />
    <amr id="written_tg02.24" order="24" />
    <amr id="written_tg02.25" order="25" />
    <amr id="written_tg02.26" order="26" />
    <amr id="written_tg02.27" order="27" />
    <amr id="written_tg02.28" order="28" />
    <amr id="written_tg02.29" order="29" />
    <amr id="written_tg02.30" order="30" />
    <amr id="written_tg02.31" order="31" />
    <amr id="written_tg02.32" order="32" />
    <amr id="written_tg02.33" order="33" />
    <amr id="written_tg02.34" order="34" />
    <amr id="written_tg02.35" order="35" />
    <amr id="written_tg02.36" order="36" />
    <amr id="written_tg02.37" order="37" />
    <amr id="written_tg02.38" order="38" />
    <amr id="written_tg02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg02.1" variable="p" concept="person" />
        <mention id="written_tg02.2" variable="p" concept="person" />
        <mention id="written_tg02.3" variable="t2" concept="they" />
        <mention id="written_tg02.4" variable="t" concept="they" />
        <mention id="written_tg02.5" variable="t" concept="tribe" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg02.1" variable="p2" concept="person" />
        <mention id="written_tg02.1" variable="p4" concept="party" />
        <mention id="written_tg02.18" variable="p" concept="person" />
        <mention id="written_tg02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg02.1" variable="i" concept="i" />
        <mention id="written_tg02.2" variable="i" concept="i" />
        <mention id="written_tg02.5" variable="i" concept="i" />
        <mention id="written_tg02.6" variable="i2" concept="i" />
        <implicitrole id="written_tg02.6" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg02.7" variable="p" concept="person" />
        <mention id="written_tg02.8" variable="i" concept="i" />
        <mention id="written_tg02.9" variable="y" concept="you" />
        <mention id="written_tg02.10" variable="i" concept="i" />
        <implicitrole id="written_tg02.10" parentvariable="o" parentconcept="obtain-01" argument="ARG2" />
        <mention id="written_tg02.12" variable="i" concept="i" />
        <mention id="written_tg02.13" variable="i" concept="i" />
        <mention id="written_tg02.14" variable="i" concept="i" />
        <mention id="written_tg02.15" variable="i" concept="i" />
        <implicitrole id="written_tg02.15" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_tg02.16" variable="i" concept="i" />
        <mention id="written_tg02.17" variable="i" concept="i" />
        <mention id="written_tg02.20" variable="y" concept="you" />
        <mention id="written_tg02.21" variable="i2" concept="i" />
        <mention id="written_tg02.22" variable="i" concept="i" />
        <mention id="written_tg02.24" variable="i" concept="i" />
        <mention id="written_tg02.25" variable="i" concept="i" />
        <mention id="written_tg02.26" variable="i" concept="i" />
        <mention id="written_tg02.28" variable="i" concept="i" />
        <mention id="written_tg02.29" variable="i" concept="i" />
        <mention id="written_tg02.31" variable="i" concept="i" />
        <mention id="written_tg02.33" variable="i" concept="i" />
        <mention id="written_tg02.35" variable="i" concept="i" />
        <mention id="written_tg02.36" variable="i" concept="i" />
        <implicitrole id="written_tg02.36" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <mention id="written_tg02.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg02.5" variable="p" concept="person" />
        <mention id="written_tg02.6" variable="h" concept="he" />
        <mention id="written_tg02.7" variable="i" concept="i" />
        <implicitrole id="written_tg02.7" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tg02.10" variable="h" concept="he" />
        <mention id="written_tg02.11" variable="h" concept="he" />
        <implicitrole id="written_tg02.14" parentvariable="h" parentconcept="hint-01" argument="ARG2" />
        <mention id="written_tg02.15" variable="h" concept="he" />
        <implicitrole id="written_tg02.16" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_tg02.20" parentvariable="s2" parentconcept="steal-01" argument="ARG2" />
        <mention id="written_tg02.22" variable="p" concept="person" />
        <mention id="written_tg02.23" variable="h2" concept="he" />
        <mention id="written_tg02.25" variable="h2" concept="he" />
        <mention id="written_tg02.26" variable="h" concept="host" />
        <mention id="written_tg02.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg02.7" variable="t" concept="this" />
        <mention id="written_tg02.8" variable="i2" concept="it" />
        <mention id="written_tg02.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg02.10" variable="v" concept="volume" />
        <mention id="written_tg02.16" variable="t" concept="thing" />
        <mention id="written_tg02.20" variable="i" concept="it" />
        <mention id="written_tg02.25" variable="c" concept="city" />
        <mention id="written_tg02.26" variable="i2" concept="it" />
        <mention id="written_tg02.29" variable="p" concept="prize" />
        <mention id="written_tg02.33" variable="c" concept="copy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg02.10" variable="h2" concept="history" />
        <mention id="written_tg02.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_tg02.11" parentvariable="w" parentconcept="want-01" argument="ARG1" />
        <mention id="written_tg02.33" variable="v" concept="volume" />
        <mention id="written_tg02.34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg02.16" variable="p" concept="person" />
        <mention id="written_tg02.17" variable="s" concept="she" />
        <mention id="written_tg02.20" variable="p" concept="person" />
        <mention id="written_tg02.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg02.16" variable="a2" concept="ask-02" />
        <mention id="written_tg02.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg02.19" variable="r" concept="rob-01" />
        <mention id="written_tg02.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg02.20" variable="s2" concept="steal-01" />
        <mention id="written_tg02.21" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg02.21" variable="t" concept="temporal-quantity" />
        <mention id="written_tg02.22" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg02.22" variable="o" concept="overcoat" />
        <mention id="written_tg02.28" variable="c2" concept="coat" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg02.23" variable="l" concept="library" />
        <mention id="written_tg02.24" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg02.30" variable="p" concept="person" />
        <mention id="written_tg02.31" variable="l" concept="lady" />
        <mention id="written_tg02.32" variable="s" concept="she" />
        <mention id="written_tg02.34" variable="s" concept="she" />
        <mention id="written_tg02.35" variable="s" concept="she" />
        <mention id="written_tg02.38" variable="d" concept="doctor" />
        <mention id="written_tg02.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg02.35" variable="c" concept="come-to-27" />
        <mention id="written_tg02.36" variable="d" concept="discover-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
