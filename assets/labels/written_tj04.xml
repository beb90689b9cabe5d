<document>
  <sentences docid="written_tj04">
    <amr id="written_tj04.1" order="1" />
    <amr id="written_tj04.2" order="2" />
    <amr id="written_tj04.3" order="3" />
    <amr id="written_tj04.4" order="4" />
    <amr id="written_tj04.5" order="5" />
    <amr id="written_tj04.6" order="6" />
    <amr id="written_tj04.7" order="7" />
    <amr id="written_tj04.8" order="8" />
    <amr id="written_tj04.9" order="9" />
    <amr id="written_tj04.10" order="10" />
    <amr id="written_tj04.11" order="11" />
    <amr id="written_tj04.12" order="12" />
    <amr id="written_tj04.13" order="13" />
    <amr id="written_tj04.14" order="14" />
    <amr id="written_tj04.15" order="15" />
    <amr id="written_tj04.16" order="16" />
    <amr id="written_tj04.17" order="17" />
    <amr id="written_tj04.18" order="18" />
    <amr id="written_tj04.19" order="19" />
    <amr id="written_tj04.20" order="20" />
    <amr id="written_tj04.21" order="21" />
    <amr id="written_tj04.22" order="22" />
    <amr id="written_tj04.23" order="23" />
    <amr id="written_tj04.24" order="24" />
    <amr id="written_tj04.25" order="25" />
    <amr id="written_tj04.26" order="26" />
    <amr id="written_tj04.27" order="27" />
    <amr id="written_tj04.28" order="28" />
    <amr id="written_tj04.29" order="29" />
    <amr id="written_tj04.30" order="30" />
    <amr id="written_tj04.31" order="31" />
    <amr id="written_tj04.32" order="32" />
    <amr id="written_tj04.33" order="33" />
    <amr id="written_tj04.34" order="34" />
    <amr id="written_tj04.35" order="35" />
    <amr id="written_tj04.36" order="36" />
    <amr id="written_tj04.37" order="37" />
    <amr id="written_tj04.38" order="38" />
    <amr id="written_tj04.39" order="39" />
    <amr id="written_tj04.40" order="40" />
    <amr id="written_tj04.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj04.1" variable="i" concept="i" />
        <implicitrole id="written_tj04.6" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_tj04.9" variable="i" concept="i" />
        <mention id="written_tj04.11" variable="i" concept="i" />
        <mention id="written_tj04.14" variable="i" concept="i" />
        <mention id="written_tj04.15" variable="i" concept="i" />
        <mention id="written_tj04.16" variable="i" concept="i" />
        <mention id="written_tj04.25" variable="i" concept="i" />
        <mention id="written_tj04.27" variable="i" concept="i" />
        <mention id="written_tj04.28" variable="i" concept="i" />
        <mention id="written_tj04.29" variable="i" concept="i" />
        <mention id="written_tj04.34" variable="i" concept="i" />
        <mention id="written_tj04.36" variable="i" concept="i" />
        <mention id="written_tj04.39" variable="i" concept="i" />
        <mention id="written_tj04.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj04.1" variable="m" concept="mine" />
        <implicitrole id="written_tj04.1" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_tj04.2" variable="p" concept="place" />
        <implicitrole id="written_tj04.27" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj04.1" variable="d" concept="dutchman" />
        <mention id="written_tj04.4" variable="y" concept="you" />
        <mention id="written_tj04.5" variable="i" concept="i" />
        <mention id="written_tj04.6" variable="h" concept="he" />
        <mention id="written_tj04.7" variable="h" concept="he" />
        <mention id="written_tj04.11" variable="h" concept="he" />
        <mention id="written_tj04.11" variable="h2" concept="he" />
        <mention id="written_tj04.15" variable="p" concept="person" />
        <implicitrole id="written_tj04.15" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_tj04.16" variable="h" concept="he" />
        <mention id="written_tj04.17" variable="h" concept="he" />
        <mention id="written_tj04.20" variable="h2" concept="he" />
        <mention id="written_tj04.23" variable="h" concept="he" />
        <mention id="written_tj04.25" variable="p" concept="person" />
        <mention id="written_tj04.26" variable="h" concept="he" />
        <mention id="written_tj04.27" variable="h" concept="he" />
        <mention id="written_tj04.29" variable="h" concept="he" />
        <mention id="written_tj04.30" variable="h" concept="he" />
        <mention id="written_tj04.32" variable="h" concept="he" />
        <mention id="written_tj04.35" variable="h" concept="he" />
        <mention id="written_tj04.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj04.4" variable="w" concept="water" />
        <mention id="written_tj04.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj04.7" variable="b2" concept="bottle" />
        <mention id="written_tj04.8" variable="s2" concept="store" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj04.8" variable="d" concept="distance-quantity" />
        <mention id="written_tj04.9" variable="t" concept="that" />
        <mention id="written_tj04.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj04.10" variable="w" concept="we" />
        <mention id="written_tj04.17" variable="w2" concept="we" />
        <mention id="written_tj04.19" variable="w" concept="we" />
        <mention id="written_tj04.27" variable="w2" concept="we" />
        <mention id="written_tj04.28" variable="w" concept="we" />
        <mention id="written_tj04.30" variable="w" concept="we" />
        <mention id="written_tj04.35" variable="w" concept="we" />
        <mention id="written_tj04.39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj04.10" variable="r" concept="road" />
        <mention id="written_tj04.30" variable="r2" concept="road" />
        <mention id="written_tj04.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj04.10" variable="c2" concept="caravan" />
        <mention id="written_tj04.33" variable="c" concept="caravan-01" />
        <implicitrole id="written_tj04.37" parentvariable="s" parentconcept="send-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj04.12" variable="p" concept="person" />
        <mention id="written_tj04.13" variable="t" concept="they" />
        <mention id="written_tj04.14" variable="m" concept="man" />
        <mention id="written_tj04.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj04.21" variable="s" concept="scratch-02" />
        <mention id="written_tj04.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj04.22" variable="p" concept="person" />
        <mention id="written_tj04.23" variable="b" concept="brute" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj04.25" variable="p3" concept="piece" />
        <mention id="written_tj04.26" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj04.36" variable="s" concept="someone" />
        <mention id="written_tj04.37" variable="b" concept="boy" />
        <mention id="written_tj04.38" variable="h2" concept="he" />
        <mention id="written_tj04.39" variable="h" concept="he" />
        <implicitrole id="written_tj04.40" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj04.37" variable="g" concept="goat" />
        <mention id="written_tj04.40" variable="g" concept="goat" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
