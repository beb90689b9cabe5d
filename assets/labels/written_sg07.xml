<document>
  <sentences docid="written_sg07">
    <amr id="written_sg07.1" order="1" />
    <amr id="written_sg07.2" order="2" />
    <amr id="written_sg07.3" order="3" />
    <amr id="written_sg07.4" order="4" />
    <amr id="written_sg07.5" order="5" />
    <amr id="written_sg07.6" order="6" />
    <amr id="written_sg07.7" order="7" />
    <amr id="written_sg07.8" order="8" />
    <amr id="written_sg07.9" order="9" />
    <amr id="written_sg07.10" order="10" />
    <amr id="written_sg07.11" order="11" />
    <amr id="written_sg07.12" order="12" />
    <amr id="written_sg07.13" order="13" />
    <amr id="written_sg07.14" order="14" />
    <amr id="written_sg07.15" order="15" />
    <amr id="written_sg07.16" order="16" />
    <amr id="written_sg07.17" order="17" />
    <amr id="written_sg07.18" order="18" />
    <amr id="written_sg07.19" order="19" />
    <amr id="written_sg07.20" order="20" />
    <amr id="written_sg07.21" order="21" />
    <amr id="written_sg07.22" order="22" />
    <amr id="written_sg07.23" order="23" />
    <amr id="written_sg07.24" order="24" />
    <amr id="written_sg07.25" order="25" />
    <amr id="written_sg07.26" order="26" />
    <amr id="written_sg07.27" order="27" />
    <amr id="written_sg07.28" order="28" />
    <amr id="written_sg07.29" order="29" />
    <amr id="written_sg07.30" order="30" />
    <amr id="written_sg07.31" order="31" />
    <amr id="written_sg07.32" order="32" />
    <amr id="written_sg07.33" order="33" />
    <amr id="written_sg07.34" order="34" />
    <amr id="written_sg07.35" order="35" />
    <amr id="written_sg07.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg07.1" variable="i" concept="i" />
        <mention id="written_sg07.3" variable="i" concept="i" />
        <mention id="written_sg07.4" variable="i" concept="i" />
        <mention id="written_sg07.5" variable="i" concept="i" />
        <mention id="written_sg07.6" variable="i" concept="i" />
        <mention id="written_sg07.7" variable="i" concept="i" />
        <mention id="written_sg07.8" variable="y" concept="you" />
        <implicitrole id="written_sg07.8" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg07.9" variable="i" concept="i" />
        <mention id="written_sg07.10" variable="y" concept="you" />
        <mention id="written_sg07.11" variable="i" concept="i" />
        <mention id="written_sg07.13" variable="y" concept="you" />
        <mention id="written_sg07.15" variable="i" concept="i" />
        <mention id="written_sg07.20" variable="i" concept="i" />
        <mention id="written_sg07.22" variable="i" concept="i" />
        <mention id="written_sg07.23" variable="g" concept="gentleman" />
        <implicitrole id="written_sg07.23" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg07.24" variable="i" concept="i" />
        <mention id="written_sg07.25" variable="i" concept="i" />
        <mention id="written_sg07.26" variable="i" concept="i" />
        <mention id="written_sg07.28" variable="t" concept="that" />
        <mention id="written_sg07.31" variable="i" concept="i" />
        <mention id="written_sg07.32" variable="i" concept="i" />
        <implicitrole id="written_sg07.33" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <implicitrole id="written_sg07.34" parentvariable="c" parentconcept="charge-01" argument="ARG2" />
        <mention id="written_sg07.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg07.1" variable="m" concept="magnet" />
        <mention id="written_sg07.2" variable="i" concept="it" />
        <mention id="written_sg07.3" variable="i2" concept="it" />
        <mention id="written_sg07.4" variable="i2" concept="it" />
        <mention id="written_sg07.6" variable="t" concept="thing" />
        <mention id="written_sg07.10" variable="i" concept="it" />
        <mention id="written_sg07.32" variable="m" concept="magnet" />
        <mention id="written_sg07.33" variable="i" concept="it" />
        <implicitrole id="written_sg07.34" parentvariable="c" parentconcept="charge-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg07.1" variable="s2" concept="shop" />
        <mention id="written_sg07.14" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg07.1" variable="p" concept="person" />
        <mention id="written_sg07.8" variable="h" concept="he" />
        <mention id="written_sg07.11" variable="h" concept="he" />
        <implicitrole id="written_sg07.15" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sg07.20" variable="m" concept="man" />
        <implicitrole id="written_sg07.21" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_sg07.23" variable="p" concept="person" />
        <mention id="written_sg07.27" variable="h" concept="he" />
        <mention id="written_sg07.28" variable="h" concept="he" />
        <mention id="written_sg07.29" variable="i" concept="i" />
        <mention id="written_sg07.31" variable="h" concept="he" />
        <mention id="written_sg07.32" variable="h" concept="he" />
        <mention id="written_sg07.33" variable="h" concept="he" />
        <mention id="written_sg07.34" variable="i" concept="i" />
        <mention id="written_sg07.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg07.1" variable="s" concept="steal-01" />
        <mention id="written_sg07.3" variable="t" concept="take-01" />
        <implicitrole id="written_sg07.7" parentvariable="c" parentconcept="confide-01" argument="ARG1" />
        <mention id="written_sg07.35" variable="a" concept="affair" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg07.2" variable="b" concept="box" />
        <mention id="written_sg07.15" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg07.7" variable="p" concept="person" />
        <mention id="written_sg07.8" variable="s" concept="she" />
        <mention id="written_sg07.15" variable="s" concept="she" />
        <mention id="written_sg07.20" variable="p" concept="person" />
        <mention id="written_sg07.21" variable="s" concept="she" />
        <mention id="written_sg07.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg07.8" variable="s2" concept="see-01" />
        <mention id="written_sg07.9" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg07.10" variable="p" concept="put-01" />
        <mention id="written_sg07.11" variable="t" concept="that" />
        <mention id="written_sg07.12" variable="i" concept="it" />
        <mention id="written_sg07.14" variable="r" concept="restitution" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg07.12" variable="h" concept="have-degree-91" />
        <mention id="written_sg07.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg07.16" variable="i" concept="ironmonger" />
        <mention id="written_sg07.17" variable="t" concept="they" />
        <mention id="written_sg07.18" variable="t" concept="they" />
        <implicitrole id="written_sg07.19" parentvariable="w2" parentconcept="weak-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg07.18" variable="c" concept="consider-01" />
        <mention id="written_sg07.19" variable="w2" concept="weak-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg07.19" variable="w" concept="we" />
        <mention id="written_sg07.36" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg07.20" variable="h2" concept="hook" />
        <mention id="written_sg07.21" variable="i" concept="it" />
        <mention id="written_sg07.36" variable="h2" concept="hook" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sg07.23" variable="s" concept="say-01" />
        <implicitrole id="written_sg07.24" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sg07.25" variable="t" concept="tack" />
        <mention id="written_sg07.26" variable="t" concept="they" />
        <mention id="written_sg07.31" variable="t2" concept="tack" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sg07.26" variable="a" concept="and" />
        <mention id="written_sg07.27" variable="p" concept="phenomenon" />
        <mention id="written_sg07.30" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
