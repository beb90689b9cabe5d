<document>
  <sentences docid="written_sl10">
    <amr id="written_sl10.1" order="1" />
    <amr id="written_sl10.2" order="2" />
    <amr id="written_sl10.3" order="3" />
    <amr id="written_sl10.4" order="4" />
    <amr id="written_sl10.5" order="5" />
    <amr id="written_sl10.6" order="6" />
    <amr id="written_sl10.7" order="7" />
    <amr id="written_sl10.8" order="8" />
    <amr id="written_sl10.9" order="9" />
    <amr id="written_sl10.10" order="10" />
    <amr id="written_sl10.11" order="11" />
    <amr id="written_sl10.12" order="12" />
    <amr id="written_sl10.13" order="13" />
    <amr id="written_sl10.14" order="14" />
    <amr id="written_sl10.15" order="15" />
    <amr id="written_sl10.16" order="16" />
    <amr id="written_sl10.17" order="17" />
    <amr id="written_sl10.18" order="18" />
    <amr id="written_sl10.19" order="19" />
    <amr id="written_sl10.20" order="20" />
    <amr id="written_sl10.21" order="21" />
    <amr id="written_sl10.22" order="22" />
    <amr id="written_sl10.23" order="23" />
    <amr id="written_sl10.24" order="24" />
    <amr id="written_sl10.25" order="25" />
    <amr id="written_sl10.26" order="26" />
    <amr id="written_sl10.27" order="27" />
    <amr id="written_sl10.28" order="28" />
    <amr id="written_sl10.29" order="29" />
    <amr id="written_sl10.30" order="30" />
    <amr id="written_sl10.31" order="31" />
    <amr id="written_sl10.32" order="32" />
    <amr id="written_sl10.33" order="33" />
    <amr id="written_sl10.34" order="34" />
    <amr id="written_sl10.35" order="35" />
    <amr id="written_sl10.36" order="36" />
    <amr id="written_sl10.37" order="37" />
    <amr id="written_sl10.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl10.1" variable="i" concept="i" />
        <mention id="written_sl10.1" variable="i2" concept="i" />
        <mention id="written_sl10.2" variable="i" concept="i" />
        <mention id="written_sl10.3" variable="i" concept="i" />
        <mention id="written_sl10.4" variable="i" concept="i" />
        <mention id="written_sl10.5" variable="i" concept="i" />
        <mention id="written_sl10.10" variable="i" concept="i" />
        <mention id="written_sl10.11" variable="i" concept="i" />
        <mention id="written_sl10.12" variable="i" concept="i" />
        <mention id="written_sl10.13" variable="i" concept="i" />
        <mention id="written_sl10.14" variable="i" concept="i" />
        <implicitrole id="written_sl10.15" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sl10.16" variable="i" concept="i" />
        <mention id="written_sl10.19" variable="i" concept="i" />
        <mention id="written_sl10.20" variable="i" concept="i" />
        <mention id="written_sl10.22" variable="i" concept="i" />
        <mention id="written_sl10.26" variable="i" concept="i" />
        <mention id="written_sl10.27" variable="i" concept="i" />
        <mention id="written_sl10.28" variable="i2" concept="i" />
        <mention id="written_sl10.29" variable="i" concept="i" />
        <mention id="written_sl10.30" variable="i" concept="i" />
        <mention id="written_sl10.33" variable="i" concept="i" />
        <mention id="written_sl10.34" variable="i" concept="i" />
        <mention id="written_sl10.35" variable="i" concept="i" />
        <mention id="written_sl10.36" variable="i" concept="i" />
        <mention id="written_sl10.37" variable="i" concept="i" />
        <implicitrole id="written_sl10.37" parentvariable="w" parentconcept="write-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl10.1" variable="l2" concept="listen-01" />
        <mention id="written_sl10.2" variable="h" concept="habit" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl10.2" variable="e" concept="end" />
        <mention id="written_sl10.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl10.5" variable="w" concept="woman" />
        <mention id="written_sl10.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl10.5" variable="e" concept="elder" />
        <mention id="written_sl10.6" variable="i" concept="i" />
        <mention id="written_sl10.7" variable="i" concept="i" />
        <mention id="written_sl10.18" variable="w" concept="woman" />
        <implicitrole id="written_sl10.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl10.6" variable="h" concept="he" />
        <mention id="written_sl10.7" variable="h" concept="he" />
        <mention id="written_sl10.9" variable="h3" concept="he" />
        <mention id="written_sl10.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl10.6" variable="t" concept="that" />
        <mention id="written_sl10.7" variable="i2" concept="it" />
        <mention id="written_sl10.8" variable="i" concept="it" />
        <mention id="written_sl10.9" variable="i" concept="it" />
        <mention id="written_sl10.13" variable="i2" concept="it" />
        <mention id="written_sl10.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl10.7" variable="b" concept="bath" />
        <mention id="written_sl10.23" variable="b" concept="bath" />
        <mention id="written_sl10.24" variable="b" concept="bathe-01" />
        <mention id="written_sl10.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_sl10.12" parentvariable="c" parentconcept="consult-01" argument="ARG2" />
        <implicitrole id="written_sl10.12" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
        <mention id="written_sl10.15" variable="p3" concept="problem" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl10.16" variable="n" concept="novelist" />
        <mention id="written_sl10.17" variable="t" concept="they" />
        <mention id="written_sl10.18" variable="t" concept="they" />
        <mention id="written_sl10.19" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl10.19" variable="f" concept="fragment" />
        <implicitrole id="written_sl10.20" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl10.19" variable="p" concept="person" />
        <mention id="written_sl10.20" variable="s" concept="she" />
        <mention id="written_sl10.23" variable="i" concept="i" />
        <mention id="written_sl10.25" variable="s2" concept="she" />
        <mention id="written_sl10.26" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl10.20" variable="v" concept="volume" />
        <mention id="written_sl10.21" variable="i" concept="it" />
        <implicitrole id="written_sl10.23" parentvariable="l" parentconcept="leave-out-03" argument="ARG2" />
        <mention id="written_sl10.26" variable="n" concept="novel" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl10.25" variable="p" concept="part" />
        <mention id="written_sl10.26" variable="p" concept="principle" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl10.28" variable="m" concept="man" />
        <mention id="written_sl10.32" variable="h" concept="he" />
        <mention id="written_sl10.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl10.28" variable="i3" concept="it" />
        <mention id="written_sl10.32" variable="i" concept="it" />
        <implicitrole id="written_sl10.32" parentvariable="s" parentconcept="see-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl10.28" variable="t" concept="tree" />
        <mention id="written_sl10.33" variable="t" concept="tree" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl10.29" variable="t" concept="they" />
        <mention id="written_sl10.30" variable="t" concept="they" />
        <mention id="written_sl10.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl10.32" variable="a" concept="aunt" />
        <mention id="written_sl10.32" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl10.36" variable="s" concept="someone" />
        <mention id="written_sl10.37" variable="h" concept="he" />
        <implicitrole id="written_sl10.37" parentvariable="r" parentconcept="read-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sl10.36" variable="t" concept="thing" />
        <mention id="written_sl10.38" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
