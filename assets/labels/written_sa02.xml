<document>
  <sentences docid="written_sa02">
    <amr id="written_sa02.1" order="1" />
    <amr id="written_sa02.2" order="2" />
    <amr id="written_sa02.3" order="3" />
    <amr id="written_sa02.4" order="4" />
    <amr id="written_sa02.5" order="5" />
    <amr id="written_sa02.6" order="6" />
    <amr id="written_sa02.7" order="7" />
    <amr id="written_sa02.8" order="8" />
    <amr id="written_sa02.9" order="9" />
    <amr id="written_sa02.10" order="10" />
    <amr id="written_sa02.11" order="11" />
    <amr id="written_sa02.12" order="12" />
    <amr id="written_sa02.13" order="13" />
    <amr id="written_sa02.14" order="14" />
    <amr id="written_sa02.15" order="15" />
    <amr id="written_sa02.16" order="16" />
    <amr id="written_sa02.17" order="17" />
    <amr id="written_sa02.18" order="18" />
    <amr id="written_sa02.19" order="19" />
    <amr id="written_sa02.20" order="20" />
    <amr id="written_sa02.21" order="21" />
    <amr id="written_sa02.22" order="22" />
    <amr id="written_sa02.23" order="23" />
    <amr id="written_sa02.24" order="24" />
    <amr id="written_sa02.25" order="25" />
    <amr id="written_sa02.26" order="26" />
    <amr id="written_sa02.27" order="27" />
    <amr id="written_sa02.28" order="28" />
    <amr id="written_sa02.29" order="29" />
    <amr id="written_sa02.30" order="30" />
    <amr id="written_sa02.31" order="31" />
    <amr id="written_sa02.32" order="32" />
    <amr id="written_sa02.33" order="33" />
    <amr id="written_sa02.34" order="34" />
    <amr id="written_sa02.35" order="35" />
    <amr id="written_sa02.36" order="36" />
    <amr id="written_sa02.37" order="37" />
    <amr id="written_sa02.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa02.1" variable="k" concept="kettle" />
        <mention id="written_sa02.1" variable="s" concept="she" />
        <mention id="written_sa02.2" variable="s" concept="she" />
        <mention id="written_sa02.3" variable="s" concept="she" />
        <mention id="written_sa02.5" variable="i" concept="i" />
        <implicitrole id="written_sa02.15" parentvariable="r" parentconcept="recommend-01" argument="ARG2" />
        <mention id="written_sa02.16" variable="y" concept="you" />
        <mention id="written_sa02.19" variable="p" concept="patient" />
        <mention id="written_sa02.31" variable="k" concept="kettle" />
        <mention id="written_sa02.32" variable="s" concept="she" />
        <mention id="written_sa02.32" variable="y" concept="you" />
        <mention id="written_sa02.33" variable="i" concept="i" />
        <implicitrole id="written_sa02.33" parentvariable="c" parentconcept="cure-01" argument="ARG1" />
        <mention id="written_sa02.34" variable="y" concept="you" />
        <mention id="written_sa02.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa02.1" variable="i" concept="ill-01" />
        <mention id="written_sa02.12" variable="i" concept="ill-01" />
        <mention id="written_sa02.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa02.2" variable="p" concept="person" />
        <mention id="written_sa02.2" variable="p2" concept="person" />
        <mention id="written_sa02.8" variable="w" concept="woman" />
        <mention id="written_sa02.9" variable="s" concept="she" />
        <mention id="written_sa02.30" variable="p" concept="person" />
        <mention id="written_sa02.35" variable="s" concept="she" />
        <mention id="written_sa02.36" variable="w" concept="widow" />
        <mention id="written_sa02.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa02.2" variable="s3" concept="sieve" />
        <mention id="written_sa02.3" variable="h" concept="he" />
        <mention id="written_sa02.10" variable="s2" concept="sieve" />
        <mention id="written_sa02.11" variable="h" concept="he" />
        <mention id="written_sa02.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa02.3" variable="f" concept="fever" />
        <mention id="written_sa02.4" variable="i" concept="it" />
        <mention id="written_sa02.6" variable="i" concept="it" />
        <mention id="written_sa02.20" variable="f" concept="fever" />
        <implicitrole id="written_sa02.24" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa02.9" variable="a" concept="and" />
        <mention id="written_sa02.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa02.13" variable="s2" concept="spoon" />
        <mention id="written_sa02.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa02.16" variable="c2" concept="clock" />
        <mention id="written_sa02.17" variable="h" concept="he" />
        <mention id="written_sa02.18" variable="h" concept="he" />
        <mention id="written_sa02.20" variable="c" concept="clock" />
        <mention id="written_sa02.22" variable="i" concept="i" />
        <mention id="written_sa02.24" variable="i" concept="i" />
        <implicitrole id="written_sa02.24" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
        <mention id="written_sa02.25" variable="i" concept="i" />
        <mention id="written_sa02.26" variable="i" concept="i" />
        <mention id="written_sa02.27" variable="h" concept="he" />
        <mention id="written_sa02.29" variable="h" concept="he" />
        <mention id="written_sa02.37" variable="c" concept="clock" />
        <mention id="written_sa02.37" variable="h" concept="he" />
        <mention id="written_sa02.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa02.17" variable="c" concept="city" />
        <mention id="written_sa02.38" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa02.26" variable="k" concept="keep-02" />
        <implicitrole id="written_sa02.29" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa02.30" variable="h" concept="house" />
        <mention id="written_sa02.36" variable="h" concept="home" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
