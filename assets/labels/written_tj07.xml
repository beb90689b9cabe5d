<document>
  <sentences docid="written_tj07">
    <amr id="written_tj07.1" order="1" />
    <amr id="written_tj07.2" order="2" />
    <amr id="written_tj07.3" order="3" />
    <amr id="written_tj07.4" order="4" />
    <amr id="written_tj07.5" order="5" />
    <amr id="written_tj07.6" order="6" />
    <amr id="written_tj07.7" order="7" />
    <amr id="written_tj07.8" order="8" />
    <amr id="written_tj07.9" order="9" />
    <amr id="written_tj07.10" order="10" />
    <amr id="written_tj07.11" order="11" />
    <amr id="written_tj07.12" order="12" />
    <amr id="written_tj07.13" order="13" />
    <amr id="written_tj07.14" order="14" />
    <amr id="written_tj07.15" order="15" />
    <amr id="written_tj07.16" order="16" />
    <amr id="written_tj07.17" order="17" />
    <amr id="written_tj07.18" order="18" />
    <amr id="written_tj07.19" order="19" />
    <amr id="written_tj07.20" order="20" />
    <amr id="written_tj07.21" order="21" />
    <amr id="written_tj07.22" order="22" />
    <amr id="written_tj07.23" order="23" />
    <amr id="written_tj07.24" order="24" />
    <amr id="written_tj07.25" order="25" />
    <amr id="written_tj07.26" order="26" />
    <amr id="written_tj07.27" order="27" />
    <amr id="written_tj07.28" order="28" />
    <amr id="written_tj07.29" order="29" />
    <amr id="written_tj07.30" order="30" />
    <amr id="written_tj07.31" order="31" />
    <amr id="written_tj07.32" order="32" />
    <amr id="written_tj07.33" order="33" />
    <amr id="written_tj07.34" order="34" />
    <amr id="written_tj07.35" order="35" />
    <amr id="written_tj07.36" order="36" />
    <amr id="written_tj07.37" order="37" />
    <amr id="written_tj07.38" order="38" />
    <amr id="written_tj07.39" order="39" />
    <amr id="written_tj07.40" order="40" />
    <amr id="written_tj07.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj07.1" variable="w" concept="we" />
        <mention id="written_tj07.4" variable="w" concept="we" />
        <mention id="written_tj07.5" variable="w" concept="we" />
        <mention id="written_tj07.10" variable="w" concept="we" />
        <mention id="written_tj07.18" variable="w" concept="we" />
        <mention id="written_tj07.27" variable="w" concept="we" />
        <mention id="written_tj07.28" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj07.1" variable="b2" concept="boat" />
        <mention id="written_tj07.28" variable="b" concept="boat" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj07.1" variable="b3" concept="biscuit" />
        <mention id="written_tj07.2" variable="i" concept="it" />
        <implicitrole id="written_tj07.3" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
        <mention id="written_tj07.20" variable="i" concept="it" />
        <mention id="written_tj07.21" variable="i" concept="it" />
        <mention id="written_tj07.30" variable="s" concept="something" />
        <mention id="written_tj07.31" variable="t" concept="this" />
        <mention id="written_tj07.32" variable="i" concept="it" />
        <implicitrole id="written_tj07.32" parentvariable="m" parentconcept="make-01" argument="ARG1" />
        <mention id="written_tj07.33" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj07.1" variable="s" concept="steal-01" />
        <mention id="written_tj07.3" variable="l" concept="lose-02" />
        <implicitrole id="written_tj07.10" parentvariable="t" parentconcept="try-02" argument="ARG3" />
        <mention id="written_tj07.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj07.2" variable="t" concept="tin" />
        <mention id="written_tj07.5" variable="t2" concept="tin" />
        <mention id="written_tj07.13" variable="t" concept="tin" />
        <mention id="written_tj07.33" variable="t" concept="tin" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj07.2" variable="b3" concept="bosun" />
        <mention id="written_tj07.3" variable="h" concept="he" />
        <mention id="written_tj07.4" variable="h" concept="he" />
        <mention id="written_tj07.5" variable="h" concept="he" />
        <mention id="written_tj07.6" variable="h" concept="he" />
        <mention id="written_tj07.17" variable="b" concept="bosun" />
        <mention id="written_tj07.29" variable="b2" concept="bosun" />
        <mention id="written_tj07.30" variable="h2" concept="he" />
        <mention id="written_tj07.39" variable="b" concept="bosun" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj07.6" variable="i" concept="i" />
        <mention id="written_tj07.8" variable="i" concept="i" />
        <mention id="written_tj07.26" variable="i" concept="i" />
        <mention id="written_tj07.29" variable="i" concept="i" />
        <mention id="written_tj07.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj07.6" variable="p" concept="person" />
        <mention id="written_tj07.11" variable="f" concept="fireman" />
        <mention id="written_tj07.12" variable="i" concept="i" />
        <mention id="written_tj07.13" variable="y" concept="you" />
        <mention id="written_tj07.14" variable="i" concept="i" />
        <mention id="written_tj07.24" variable="p" concept="person" />
        <mention id="written_tj07.40" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj07.6" variable="p2" concept="person" />
        <mention id="written_tj07.11" variable="p" concept="person" />
        <mention id="written_tj07.14" variable="y" concept="you" />
        <mention id="written_tj07.15" variable="s" concept="steward" />
        <mention id="written_tj07.16" variable="h" concept="he" />
        <mention id="written_tj07.19" variable="p" concept="person" />
        <mention id="written_tj07.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj07.6" variable="p3" concept="person" />
        <mention id="written_tj07.20" variable="p" concept="person" />
        <mention id="written_tj07.21" variable="s2" concept="she" />
        <mention id="written_tj07.24" variable="s" concept="she" />
        <implicitrole id="written_tj07.24" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <mention id="written_tj07.25" variable="s" concept="she" />
        <mention id="written_tj07.34" variable="s" concept="she" />
        <mention id="written_tj07.35" variable="s2" concept="she" />
        <mention id="written_tj07.36" variable="p" concept="person" />
        <mention id="written_tj07.37" variable="s2" concept="she" />
        <mention id="written_tj07.39" variable="s" concept="she" />
        <mention id="written_tj07.40" variable="s2" concept="she" />
        <mention id="written_tj07.41" variable="s3" concept="she" />
        <mention id="written_tj07.41" variable="s4" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj07.7" variable="c" concept="castaway" />
        <mention id="written_tj07.8" variable="t" concept="they" />
        <mention id="written_tj07.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj07.14" variable="s" concept="see-01" />
        <mention id="written_tj07.15" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj07.17" variable="r" concept="recommend-01" />
        <mention id="written_tj07.18" variable="s" concept="sentence" />
        <mention id="written_tj07.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj07.20" variable="t" concept="take-01" />
        <implicitrole id="written_tj07.21" parentvariable="s3" parentconcept="sorry-01" argument="ARG2" />
        <mention id="written_tj07.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj07.23" variable="w" concept="we" />
        <mention id="written_tj07.24" variable="w" concept="we" />
        <mention id="written_tj07.25" variable="w" concept="we" />
        <mention id="written_tj07.26" variable="w" concept="we" />
        <implicitrole id="written_tj07.26" parentvariable="d2" parentconcept="despise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj07.24" variable="j" concept="jacket" />
        <mention id="written_tj07.24" variable="i" concept="it" />
        <mention id="written_tj07.40" variable="j" concept="jacket" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj07.27" variable="t" concept="tanker" />
        <mention id="written_tj07.28" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
