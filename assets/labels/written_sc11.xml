<document>
  <sentences docid="written_sc11">
    <amr id="written_sc11.1" order="1" />
    <amr id="written_sc11.2" order="2" />
    <amr id="written_sc11.3" order="3" />
    <amr id="written_sc11.4" order="4" />
    <amr id="written_sc11.5" order="5" />
    <amr id="written_sc11.6" order="6" />
    <amr id="written_sc11.7" order="7" />
    <amr id="written_sc11.8" order="8" />
    <amr id="written_sc11.9" order="9" />
    <amr id="written_sc11.10" order="10" />
    <amr id="written_sc11.11" order="11" />
    <amr id="written_sc11.12" order="12" />
    <amr id="written_sc11.13" order="13" />
    <amr id="written_sc11.14" order="14" />
    <amr id="written_sc11.15" order="15" />
    <amr id="written_sc11.16" order="16" />
    <amr id="written_sc11.17" order="17" />
    <amr id="written_sc11.18" order="18" />
    <amr id="written_sc11.19" order="19" />
    <amr id="written_sc11.20" order="20" />
    <amr id="written_sc11.21" order="21" />
    <amr id="written_sc11.22" order="22" />
    <amr id="written_sc11.23" order="23" />
    <amr id="written_sc11.24" order="24" />
    <amr id="written_sc11.25" order="25" />
    <amr id="written_sc11.26" order="26" />
    <amr id="written_sc11.27" order="27" />
    <amr id="written_sc11.28" order="28" />
    <amr id="written_sc11.29" order="29" />
    <amr id="written_sc11.30" order="30" />
    <amr id="written_sc11.31" order="31" />
    <amr id="written_sc11.32" order="32" />
    <amr id="written_sc11.33" order="33" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc11.1" variable="a2" concept="animal" />
        <implicitrole id="written_sc11.1" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="written_sc11.2" variable="h" concept="he" />
        <mention id="written_sc11.3" variable="y" concept="you" />
        <mention id="written_sc11.4" variable="i" concept="i" />
        <mention id="written_sc11.6" variable="i" concept="i" />
        <mention id="written_sc11.7" variable="y" concept="you" />
        <mention id="written_sc11.8" variable="i" concept="i" />
        <mention id="written_sc11.10" variable="h" concept="he" />
        <mention id="written_sc11.13" variable="h2" concept="he" />
        <mention id="written_sc11.15" variable="h" concept="he" />
        <mention id="written_sc11.16" variable="h" concept="he" />
        <mention id="written_sc11.17" variable="h" concept="he" />
        <mention id="written_sc11.18" variable="y" concept="you" />
        <mention id="written_sc11.20" variable="g" concept="giant" />
        <mention id="written_sc11.22" variable="h" concept="he" />
        <mention id="written_sc11.23" variable="h" concept="he" />
        <mention id="written_sc11.24" variable="h" concept="he" />
        <mention id="written_sc11.25" variable="h" concept="he" />
        <mention id="written_sc11.26" variable="i" concept="i" />
        <mention id="written_sc11.30" variable="h" concept="he" />
        <mention id="written_sc11.32" variable="h" concept="he" />
        <mention id="written_sc11.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc11.1" variable="r" concept="read-01" />
        <implicitrole id="written_sc11.3" parentvariable="l" parentconcept="learn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc11.3" variable="p" concept="person" />
        <mention id="written_sc11.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc11.4" variable="s2" concept="sign" />
        <mention id="written_sc11.5" variable="i" concept="it" />
        <mention id="written_sc11.6" variable="i2" concept="it" />
        <mention id="written_sc11.7" variable="i" concept="it" />
        <mention id="written_sc11.19" variable="s3" concept="sign" />
        <mention id="written_sc11.20" variable="i" concept="it" />
        <mention id="written_sc11.26" variable="i2" concept="it" />
        <mention id="written_sc11.28" variable="i" concept="it" />
        <mention id="written_sc11.32" variable="b" concept="board" />
        <mention id="written_sc11.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc11.4" variable="o" concept="outside" />
        <mention id="written_sc11.5" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc11.7" variable="w" concept="we" />
        <mention id="written_sc11.9" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc11.11" variable="p" concept="person" />
        <mention id="written_sc11.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sc11.13" variable="m" concept="man" />
        <mention id="written_sc11.13" variable="g2" concept="girl" />
        <mention id="written_sc11.14" variable="s" concept="she" />
        <mention id="written_sc11.18" variable="p" concept="person" />
        <mention id="written_sc11.19" variable="s" concept="she" />
        <mention id="written_sc11.21" variable="s" concept="she" />
        <mention id="written_sc11.22" variable="s" concept="she" />
        <mention id="written_sc11.27" variable="s" concept="she" />
        <mention id="written_sc11.29" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc11.15" variable="v" concept="variable" />
        <mention id="written_sc11.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc11.24" variable="i" concept="it" />
        <implicitrole id="written_sc11.25" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc11.30" variable="w" concept="word" />
        <mention id="written_sc11.31" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
