<document>
  <sentences docid="written_fm13">
    <amr id="written_fm13.1" order="1" />
    <amr id="written_fm13.2" order="2" />
    <amr id="written_fm13.3" order="3" />
    <amr id="written_fm13.4" order="4" />
    <amr id="written_fm13.5" order="5" />
    <amr id="written_fm13.6" order="6" />
    <amr id="written_fm13.7" order="7" />
    <amr id="written_fm13.8" order="8" />
    <amr id="written_fm13.9" order="9" />
    <amr id="written_fm13.10" order="10" />
    <amr id="written_fm13.11" order="11" />
    <amr id="written_fm13.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm13.1" variable="i" concept="i" />
        <mention id="written_fm13.2" variable="i" concept="i" />
        <mention id="written_fm13.3" variable="i" concept="i" />
        <mention id="written_fm13.5" variable="y2" concept="you" />
        <mention id="written_fm13.6" variable="y" concept="you" />
        <mention id="written_fm13.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm13.1" variable="c2" concept="college" />
        <mention id="written_fm13.4" variable="g" concept="guarantee-01" />
        <mention id="written_fm13.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm13.1" variable="k" concept="keep-01" />
        <implicitrole id="written_fm13.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm13.2" variable="s" concept="state" />
        <mention id="written_fm13.2" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm13.4" variable="w" concept="we" />
        <mention id="written_fm13.6" variable="n2" concept="nation" />
        <mention id="written_fm13.9" variable="n" concept="nation" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm13.6" variable="r" concept="recount-01" />
        <mention id="written_fm13.6" variable="m" concept="mess" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm13.7" variable="p" concept="person" />
        <mention id="written_fm13.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm13.9" variable="c" concept="compact" />
        <implicitrole id="written_fm13.9" parentvariable="s2" parentconcept="sign-01" argument="ARG1" />
        <implicitrole id="written_fm13.10" parentvariable="j" parentconcept="join-01" argument="ARG1" />
        <mention id="written_fm13.12" variable="i" concept="it" />
        <implicitrole id="written_fm13.12" parentvariable="o2" parentconcept="out-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm13.10" variable="s" concept="state" />
        <mention id="written_fm13.12" variable="s" concept="state" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
