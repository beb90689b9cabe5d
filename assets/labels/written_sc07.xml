<document>
  <sentences docid="written_sc07">
    <amr id="written_sc07.1" order="1" />
    <amr id="written_sc07.2" order="2" />
    <amr id="written_sc07.3" order="3" />
    <amr id="written_sc07.4" order="4" />
    <amr id="written_sc07.5" order="5" />
    <amr id="written_sc07.6" order="6" />
    <amr id="written_sc07.7" order="7" />
    <amr id="written_sc07.8" order="8" />
    <amr id="written_sc07.9" order="9" />
    <amr id="written_sc07.10" order="10" />
    <amr id="written_sc07.11" order="11" />
    <amr id="written_sc07.12" order="12" />
    <amr id="written_sc07.13" order="13" />
    <amr id="written_sc07.14" order="14" />
    <amr id="written_sc07.15" order="15" />
    <amr id="written_sc07.16" order="16" />
    <amr id="written_sc07.17" order="17" />
    <amr id="written_sc07.18" order="18" />
    <amr id="written_sc07.19" order="19" />
    <amr id="written_sc07.20" order="20" />
    <amr id="written_sc07.21" order="21" />
    <amr id="written_sc07.22" order="22" />
    <amr id="written_sc07.23" order="23" />
    <amr id="written_sc07.24" order="24" />
    <amr id="written_sc07.25" order="25" />
    <amr id="written_sc07.26" order="26" />
    <amr id="written_sc07.27" order="27" />
    <amr id="written_sc07.28" order="28" />
    <amr id="written_sc07.29" order="29" />
    <amr id="written_sc07.30" order="30" />
    <amr id="written_sc07.31" order="31" />
    <amr id="written_sc07.32" order="32" />
    <amr id="written_sc07.33" order="33" />
    <amr id="written_sc07.34" order="34" />
    <amr id="written_sc07.35" order="35" />
    <amr id="written_sc07.36" order="36" />
    <amr id="written_sc07.37" order="37" />
    <amr id="written_sc07.38" order="38" />
    <amr id="written_sc07.39" order="39" />
    <amr id="written_sc07.40" order="40" />
    <amr id="written_sc07.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sc07.1" variable="p" concept="person" />
        <implicitrole id="written_sc07.1" parentvariable="b2" parentconcept="babysit-01" argument="ARG1" />
        <mention id="written_sc07.20" variable="p" concept="person" />
        <mention id="written_sc07.24" variable="y" concept="you" />
        <mention id="written_sc07.30" variable="i" concept="i" />
        <mention id="written_sc07.32" variable="p" concept="person" />
        <mention id="written_sc07.34" variable="s" concept="she" />
        <mention id="written_sc07.35" variable="s2" concept="she" />
        <mention id="written_sc07.40" variable="p2" concept="person" />
        <mention id="written_sc07.41" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sc07.1" variable="b" concept="bed" />
        <mention id="written_sc07.1" variable="i" concept="it" />
        <mention id="written_sc07.4" variable="t" concept="there" />
        <implicitrole id="written_sc07.18" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_sc07.29" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sc07.1" variable="c2" concept="crocodile" />
        <mention id="written_sc07.4" variable="i" concept="it" />
        <mention id="written_sc07.6" variable="i" concept="it" />
        <mention id="written_sc07.8" variable="i" concept="it" />
        <mention id="written_sc07.9" variable="i" concept="it" />
        <mention id="written_sc07.13" variable="h" concept="he" />
        <mention id="written_sc07.14" variable="i" concept="it" />
        <mention id="written_sc07.15" variable="s" concept="she" />
        <mention id="written_sc07.15" variable="p" concept="person" />
        <mention id="written_sc07.18" variable="s" concept="she" />
        <mention id="written_sc07.19" variable="s2" concept="she" />
        <implicitrole id="written_sc07.20" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_sc07.21" variable="s2" concept="she" />
        <mention id="written_sc07.22" variable="s" concept="she" />
        <mention id="written_sc07.29" variable="s" concept="she" />
        <mention id="written_sc07.35" variable="p" concept="person" />
        <mention id="written_sc07.37" variable="s2" concept="she" />
        <implicitrole id="written_sc07.39" parentvariable="a3" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sc07.1" variable="p2" concept="person" />
        <mention id="written_sc07.2" variable="b" concept="boy" />
        <mention id="written_sc07.2" variable="m" concept="man" />
        <mention id="written_sc07.3" variable="h" concept="he" />
        <mention id="written_sc07.12" variable="p" concept="person" />
        <mention id="written_sc07.16" variable="h" concept="he" />
        <mention id="written_sc07.17" variable="h" concept="he" />
        <mention id="written_sc07.19" variable="h" concept="he" />
        <mention id="written_sc07.24" variable="i" concept="i" />
        <mention id="written_sc07.29" variable="i" concept="i" />
        <mention id="written_sc07.31" variable="i" concept="i" />
        <mention id="written_sc07.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sc07.9" variable="w" concept="we" />
        <mention id="written_sc07.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sc07.9" variable="o" concept="obligate-01" />
        <mention id="written_sc07.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sc07.10" variable="g" concept="grown-up" />
        <mention id="written_sc07.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_sc07.12" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_sc07.17" variable="n" concept="notice" />
        <mention id="written_sc07.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sc07.22" variable="e" concept="egg" />
        <mention id="written_sc07.24" variable="e" concept="egg" />
        <mention id="written_sc07.38" variable="e" concept="egg" />
        <mention id="written_sc07.39" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sc07.22" variable="h" concept="have-03" />
        <mention id="written_sc07.25" variable="t" concept="that" />
        <mention id="written_sc07.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sc07.25" variable="c" concept="change-01" />
        <mention id="written_sc07.26" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sc07.27" variable="t" concept="turn-out-11" />
        <mention id="written_sc07.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sc07.31" variable="b" concept="bath" />
        <mention id="written_sc07.32" variable="b" concept="bath" />
        <mention id="written_sc07.33" variable="i" concept="it" />
        <mention id="written_sc07.33" variable="i2" concept="it" />
        <mention id="written_sc07.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sc07.39" variable="d" concept="drop-05" />
        <implicitrole id="written_sc07.39" parentvariable="a3" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sc07.40" variable="s" concept="sign" />
        <mention id="written_sc07.41" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
