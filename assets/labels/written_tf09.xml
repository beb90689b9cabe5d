<document>
  <sentences docid="written_tf09">
    <amr id="written_tf09.1" order="1" />
    <amr id="written_tf09.2" order="2" />
    <amr id="written_tf09.3" order="3" />
    <amr id="written_tf09.4" order="4" />
    <amr id="written_tf09.5" order="5" />
    <amr id="written_tf09.6" order="6" />
    <amr id="written_tf09.7" order="7" />
    <amr id="written_tf09.8" order="8" />
    <amr id="written_tf09.9" order="9" />
    <amr id="written_tf09.10" order="10" />
    <amr id="written_tf09.11" order="11" />
    <amr id="written_tf09.12" order="12" />
    <amr id="written_tf09.13" order="13" />
    <amr id="written_tf09.14" order="14" />
    <amr id="written_tf09.15" order="15" />
    <amr id="written_tf09.16" order="16" />
    <amr id="written_tf09.17" order="17" />
    <amr id="written_tf09.18" order="18" />
    <amr id="written_tf09.19" order="19" />
    <amr id="written_tf09.20" order="20" />
    <amr id="written_tf09.21" order="21" />
    <amr id="written_tf09.22" order="22" />
    <amr id="written_tf09.23" order="23" />
    <amr id="written_tf09.24" order="24" />
    <amr id="written_tf09.25" order="25" />
    <amr id="written_tf09.26" order="26" />
    <amr id="written_tf09.27" order="27" />
    <amr id="written_tf09.28" order="28" />
    <amr id="written_tf09.29" order="29" />
    <amr id="written_tf09.30" order="30" />
    <amr id="written_tf09.31" order="31" />
    <amr id="written_tf09.32" order="32" />
    <amr id="written_tf09.33" order="33" />
    <amr id="written_tf09.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf09.1" variable="p" concept="person" />
        <implicitrole id="written_tf09.1" parentvariable="p3" parentconcept="prove-01" argument="ARG0" />
        <mention id="written_tf09.2" variable="h" concept="he" />
        <mention id="written_tf09.3" variable="h" concept="he" />
        <mention id="written_tf09.4" variable="h2" concept="he" />
        <mention id="written_tf09.10" variable="p" concept="person" />
        <mention id="written_tf09.13" variable="p" concept="person" />
        <mention id="written_tf09.14" variable="h" concept="he" />
        <mention id="written_tf09.15" variable="h" concept="he" />
        <mention id="written_tf09.22" variable="p2" concept="person" />
        <mention id="written_tf09.23" variable="h" concept="he" />
        <implicitrole id="written_tf09.28" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_tf09.28" parentvariable="r2" parentconcept="reply-01" argument="ARG0" />
        <mention id="written_tf09.32" variable="h" concept="he" />
        <mention id="written_tf09.33" variable="h" concept="he" />
        <mention id="written_tf09.34" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf09.1" variable="h" concept="have-03" />
        <implicitrole id="written_tf09.1" parentvariable="p3" parentconcept="prove-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf09.1" variable="p2" concept="person" />
        <mention id="written_tf09.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf09.1" variable="s3" concept="story" />
        <mention id="written_tf09.32" variable="t" concept="tale" />
        <mention id="written_tf09.34" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf09.2" variable="h2" concept="heap" />
        <mention id="written_tf09.3" variable="i" concept="it" />
        <mention id="written_tf09.9" variable="h" concept="heap" />
        <mention id="written_tf09.15" variable="p" concept="pile" />
        <mention id="written_tf09.26" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf09.2" variable="b2" concept="barn" />
        <mention id="written_tf09.21" variable="b" concept="barn" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf09.4" variable="p" concept="person" />
        <mention id="written_tf09.9" variable="p" concept="person" />
        <implicitrole id="written_tf09.10" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_tf09.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tf09.19" variable="y" concept="you" />
        <mention id="written_tf09.20" variable="g" concept="girl" />
        <mention id="written_tf09.22" variable="p" concept="person" />
        <mention id="written_tf09.27" variable="p" concept="person" />
        <mention id="written_tf09.28" variable="s" concept="she" />
        <implicitrole id="written_tf09.28" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <mention id="written_tf09.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf09.5" variable="h" concept="hedgehog" />
        <mention id="written_tf09.6" variable="t" concept="they" />
        <mention id="written_tf09.7" variable="t" concept="they" />
        <mention id="written_tf09.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf09.6" variable="p2" concept="pile" />
        <mention id="written_tf09.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf09.9" variable="t" concept="terrier" />
        <mention id="written_tf09.10" variable="p2" concept="person" />
        <mention id="written_tf09.11" variable="h" concept="he" />
        <mention id="written_tf09.12" variable="h" concept="he" />
        <mention id="written_tf09.17" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf09.12" variable="c" concept="contrast-01" />
        <mention id="written_tf09.13" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf09.15" variable="m" concept="move-01" />
        <mention id="written_tf09.26" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf09.16" variable="b" concept="ball" />
        <mention id="written_tf09.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf09.18" variable="s" concept="she" />
        <implicitrole id="written_tf09.19" parentvariable="c" parentconcept="close-10" argument="ARG2" />
        <implicitrole id="written_tf09.20" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="written_tf09.21" variable="p" concept="person" />
        <mention id="written_tf09.22" variable="s" concept="she" />
        <mention id="written_tf09.23" variable="c" concept="creature" />
        <mention id="written_tf09.24" variable="s2" concept="she" />
        <mention id="written_tf09.28" variable="p" concept="patient" />
        <implicitrole id="written_tf09.31" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_tf09.31" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf09.21" variable="t" concept="they" />
        <mention id="written_tf09.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf09.21" variable="b2" concept="box" />
        <mention id="written_tf09.25" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf09.23" variable="f" concept="fat" />
        <mention id="written_tf09.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf09.25" variable="f" concept="fire" />
        <mention id="written_tf09.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf09.28" variable="r2" concept="reply-01" />
        <mention id="written_tf09.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tf09.32" variable="i" concept="i" />
        <mention id="written_tf09.33" variable="i" concept="i" />
        <mention id="written_tf09.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tf09.32" variable="l" concept="location" />
        <implicitrole id="written_tf09.33" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
