<document>
  <sentences docid="written_ng10">
    <amr id="written_ng10.1" order="1" />
    <amr id="written_ng10.2" order="2" />
    <amr id="written_ng10.3" order="3" />
    <amr id="written_ng10.4" order="4" />
    <amr id="written_ng10.5" order="5" />
    <amr id="written_ng10.6" order="6" />
    <amr id="written_ng10.7" order="7" />
    <amr id="written_ng10.8" order="8" />
    <amr id="written_ng10.9" order="9" />
    <amr id="written_ng10.10" order="10" />
    <amr id="written_ng10.11" order="11" />
    <amr id="written_ng10.12" order="12" />
    <amr id="written_ng10.13" order="13" />
    <amr id="written_ng10.14" order="14" />
    <amr id="written_ng10.15" order="15" />
    <amr id="written_ng10.16" order="16" />
    <amr id="written_ng10.17" order="17" />
    <amr id="written_ng10.18" order="18" />
    <amr id="written_ng10.19" order="19" />
    <amr id="written_ng10.20" order="20" />
    <amr id="written_ng10.21" order="21" />
    <amr id="written_ng10.22" order="22" />
    <amr id="written_ng10.23" order="23" />
    <amr id="written_ng10.24" order="24" />
    <amr id="written_ng10.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng10.1" variable="g" concept="god" />
        <mention id="written_ng10.2" variable="h" concept="he" />
        <mention id="written_ng10.2" variable="m2" concept="man" />
        <mention id="written_ng10.3" variable="h" concept="he" />
        <mention id="written_ng10.4" variable="g" concept="god" />
        <mention id="written_ng10.5" variable="i" concept="i" />
        <mention id="written_ng10.6" variable="y" concept="you" />
        <mention id="written_ng10.7" variable="i" concept="i" />
        <mention id="written_ng10.13" variable="y" concept="you" />
        <mention id="written_ng10.13" variable="c" concept="city" />
        <mention id="written_ng10.14" variable="g" concept="god" />
        <mention id="written_ng10.15" variable="y" concept="you" />
        <mention id="written_ng10.16" variable="i" concept="i" />
        <implicitrole id="written_ng10.17" parentvariable="b" parentconcept="bow-01" argument="ARG1" />
        <mention id="written_ng10.24" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng10.1" variable="r" concept="river" />
        <mention id="written_ng10.18" variable="s2" concept="stream" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng10.1" variable="c" concept="culvert" />
        <mention id="written_ng10.21" variable="c" concept="culvert" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng10.1" variable="s" concept="supermarket" />
        <implicitrole id="written_ng10.8" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng10.2" variable="p" concept="person" />
        <implicitrole id="written_ng10.3" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="written_ng10.5" variable="y" concept="you" />
        <mention id="written_ng10.8" variable="p" concept="person" />
        <mention id="written_ng10.9" variable="h" concept="he" />
        <mention id="written_ng10.10" variable="h" concept="he" />
        <mention id="written_ng10.11" variable="h" concept="he" />
        <mention id="written_ng10.22" variable="p" concept="person" />
        <mention id="written_ng10.24" variable="h" concept="he" />
        <mention id="written_ng10.25" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng10.3" variable="b2" concept="ball" />
        <mention id="written_ng10.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng10.10" variable="p" concept="person" />
        <mention id="written_ng10.11" variable="s" concept="she" />
        <implicitrole id="written_ng10.11" parentvariable="f2" parentconcept="fire-02" argument="ARG0" />
        <mention id="written_ng10.12" variable="s2" concept="she" />
        <mention id="written_ng10.13" variable="s2" concept="she" />
        <mention id="written_ng10.15" variable="i" concept="i" />
        <mention id="written_ng10.16" variable="y" concept="you" />
        <mention id="written_ng10.17" variable="s" concept="she" />
        <mention id="written_ng10.18" variable="s" concept="she" />
        <implicitrole id="written_ng10.19" parentvariable="p2" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_ng10.21" variable="p" concept="person" />
        <mention id="written_ng10.23" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng10.12" variable="b" concept="bank" />
        <mention id="written_ng10.15" variable="b" concept="bank" />
        <implicitrole id="written_ng10.17" parentvariable="c" parentconcept="climb-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng10.18" variable="c" concept="city" />
        <implicitrole id="written_ng10.19" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_ng10.19" parentvariable="p3" parentconcept="promise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng10.18" variable="w" concept="write-01" />
        <implicitrole id="written_ng10.19" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng10.18" variable="t" concept="take-off-07" />
        <mention id="written_ng10.19" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng10.19" variable="r" concept="reply-01" />
        <mention id="written_ng10.21" variable="r2" concept="reply-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng10.20" variable="c" concept="contract" />
        <mention id="written_ng10.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ng10.20" variable="s" concept="sign-01" />
        <mention id="written_ng10.23" variable="c" concept="ceremony" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
