<document>
  <sentences docid="written_sd06">
    <amr id="written_sd06.1" order="1" />
    <amr id="written_sd06.2" order="2" />
    <amr id="written_sd06.3" order="3" />
    <amr id="written_sd06.4" order="4" />
    <amr id="written_sd06.5" order="5" />
    <amr id="written_sd06.6" order="6" />
    <amr id="written_sd06.7" order="7" />
    <amr id="written_sd06.8" order="8" />
    <amr id="written_sd06.9" order="9" />
    <amr id="written_sd06.10" order="10" />
    <amr id="written_sd06.11" order="11" />
    <amr id="written_sd06.12" order="12" />
    <amr id="written_sd06.13" order="13" />
    <amr id="written_sd06.14" order="14" />
    <amr id="written_sd06.15" order="15" />
    <amr id="written_sd06.16" order="16" />
    <amr id="written_sd06.17" order="17" />
    <amr id="written_sd06.18" order="18" />
    <amr id="written_sd06.19" order="19" />
    <amr id="written_sd06.20" order="20" />
    <amr id="written_sd06.21" order="21" />
    <amr id="written_sd06.22" order="22" />
    <amr id="written_sd06.23" order="23" />
    <amr id="written_sd06.24" order="24" />
    <amr id="written_sd06.25" order="25" />
    <amr id="written_sd06.26" order="26" />
    <amr id="written_sd06.27" order="27" />
    <amr id="written_sd06.28" order="28" />
    <amr id="written_sd06.29" order="29" />
    <amr id="written_sd06.30" order="30" />
    <amr id="written_sd06.31" order="31" />
    <amr id="written_sd06.32" order="32" />
    <amr id="written_sd06.33" order="33" />
    <amr id="written_sd06.34" order="34" />
    <amr id="written_sd06.35" order="35" />
    <amr id="written_sd06.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd06.1" variable="w" concept="we" />
        <mention id="written_sd06.10" variable="w" concept="we" />
        <mention id="written_sd06.36" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd06.1" variable="h" concept="house" />
        <mention id="written_sd06.18" variable="p" concept="place" />
        <mention id="written_sd06.22" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd06.1" variable="m" concept="man" />
        <mention id="written_sd06.1" variable="p" concept="person" />
        <mention id="written_sd06.13" variable="p" concept="person" />
        <mention id="written_sd06.14" variable="h" concept="he" />
        <mention id="written_sd06.17" variable="i" concept="i" />
        <mention id="written_sd06.18" variable="i" concept="i" />
        <mention id="written_sd06.20" variable="y" concept="you" />
        <mention id="written_sd06.21" variable="i" concept="i" />
        <mention id="written_sd06.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd06.1" variable="t" concept="thing" />
        <mention id="written_sd06.2" variable="i" concept="it" />
        <mention id="written_sd06.3" variable="i" concept="it" />
        <mention id="written_sd06.7" variable="i" concept="it" />
        <mention id="written_sd06.18" variable="l" concept="list-01" />
        <mention id="written_sd06.35" variable="l2" concept="list" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd06.5" variable="g" concept="gate" />
        <mention id="written_sd06.8" variable="i" concept="it" />
        <mention id="written_sd06.9" variable="i2" concept="it" />
        <mention id="written_sd06.15" variable="i" concept="it" />
        <mention id="written_sd06.25" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd06.5" variable="l" concept="leave-12" />
        <implicitrole id="written_sd06.6" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd06.6" variable="i" concept="i" />
        <mention id="written_sd06.8" variable="y" concept="you" />
        <mention id="written_sd06.9" variable="i" concept="i" />
        <mention id="written_sd06.12" variable="i" concept="i" />
        <mention id="written_sd06.13" variable="i" concept="i" />
        <mention id="written_sd06.15" variable="y" concept="you" />
        <mention id="written_sd06.24" variable="i" concept="i" />
        <mention id="written_sd06.26" variable="i" concept="i" />
        <mention id="written_sd06.30" variable="i" concept="i" />
        <mention id="written_sd06.33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd06.6" variable="p" concept="person" />
        <mention id="written_sd06.24" variable="p" concept="person" />
        <mention id="written_sd06.25" variable="s" concept="she" />
        <mention id="written_sd06.30" variable="p" concept="person" />
        <mention id="written_sd06.32" variable="i" concept="i" />
        <mention id="written_sd06.33" variable="y" concept="you" />
        <mention id="written_sd06.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd06.9" variable="l" concept="lock-01" />
        <mention id="written_sd06.15" variable="l" concept="lock-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd06.10" variable="r" concept="rattle-01" />
        <mention id="written_sd06.11" variable="r" concept="rattle-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd06.10" variable="l" concept="latch" />
        <mention id="written_sd06.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd06.12" variable="w2" concept="woman" />
        <mention id="written_sd06.16" variable="s" concept="she" />
        <mention id="written_sd06.18" variable="s" concept="she" />
        <mention id="written_sd06.19" variable="s" concept="she" />
        <mention id="written_sd06.20" variable="s" concept="she" />
        <implicitrole id="written_sd06.25" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_sd06.28" variable="p" concept="person" />
        <implicitrole id="written_sd06.32" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sd06.34" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sd06.19" variable="t" concept="tree" />
        <mention id="written_sd06.25" variable="t" concept="tree" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sd06.27" variable="t2" concept="they" />
        <mention id="written_sd06.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sd06.33" variable="h" concept="have-rel-role-91" />
        <mention id="written_sd06.34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sd06.35" variable="l" concept="line" />
        <mention id="written_sd06.36" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
